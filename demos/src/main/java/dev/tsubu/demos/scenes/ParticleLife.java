package dev.tsubu.demos.scenes;

import com.artemis.Aspect;
import com.artemis.BaseSystem;
import com.artemis.Component;
import dev.tsubu.demos.scene.About;
import dev.tsubu.demos.scene.Crowd;
import dev.tsubu.demos.scene.Restarts;
import dev.tsubu.demos.scene.Scalable;
import dev.tsubu.demos.scene.Scene;
import dev.tsubu.engine.ColumnOwner;
import dev.tsubu.engine.Columns;
import dev.tsubu.engine.FormulaSystem;
import dev.tsubu.engine.Particle;
import dev.tsubu.engine.Phase;
import dev.tsubu.engine.Simulation;
import dev.tsubu.engine.column.IntColumn;
import dev.tsubu.engine.formula.Scalar;
import dev.tsubu.engine.setting.Setting;
import dev.tsubu.engine.state.Stored;
import dev.tsubu.systems.emit.Shape;
import dev.tsubu.systems.force.Drag;
import dev.tsubu.systems.look.Appearance;
import dev.tsubu.systems.look.ColorBy;
import dev.tsubu.systems.look.Gradient;
import dev.tsubu.systems.look.View;
import dev.tsubu.systems.motion.Position;
import dev.tsubu.systems.motion.Velocity;
import dev.tsubu.systems.motion.Wrap;
import java.util.List;

/** Six kinds that like or dislike one another. The liking need not be returned, so the chase never ends. */
@About(
        name = "particle-life",
        topic = About.Topic.EFFECTS,
        shows =
                "Each colour is drawn to some colours and flees others. Cells and worms form, swim and eat one another.",
        equation = "a = Σ f(r, attraction[own kind][other's kind])·offset/r",
        poster = 30)
@Stored("particle life scene")
public final class ParticleLife extends Scene implements Scalable {
    public static final int KINDS = 6;

    /** The distance within which all kinds repel, in metres. The reach is 1 m. */
    public static final float CORE = 0.4f;

    /** The push between two at one point, as a liking. A weaker one lets a cell collapse into a dot. */
    public static final float HARDNESS = 10;

    /** The acceleration that a liking of 1 gives at its peak, in m/s². */
    public static final float STRENGTH = 9;

    private static final float PER_SQUARE_METRE = 10;

    @Restarts
    @Setting(
            doc = "number of particles",
            min = 1,
            usual = {500, 200_000})
    public int count = 5000;

    @Setting(doc = "how quickly speed is lost", unit = "1/s", min = 4, max = 40)
    public float friction = 14;

    @Setting(doc = "a line of six for each kind: how much it likes each kind", min = -1, max = 1)
    public final float[] attraction = ring(0.6f, 0.65f, 0, -0.5f, -0.2f, 0.4f);

    private final Species species = new Species();
    private final Drag drag = new Drag();

    @Stored("species")
    public static final class Species extends Component implements ColumnOwner {
        public static final IntColumn KIND = new IntColumn("kind");

        public final float[] attraction = new float[KINDS * KINDS];

        @Override
        public void declare(Columns columns) {
            columns.add(KIND, p -> p.random(0, KINDS).floor().round());
        }
    }

    /** Inside the core any two repel. Beyond it the liking rises to a peak and falls to nothing at the reach. */
    @Stored("liking system")
    private static final class LikingSystem extends FormulaSystem {
        LikingSystem() {
            super(Phase.FORCES, Aspect.all(Species.class));
        }

        @Override
        protected void define(Particle p) {
            List<Scalar> likings = p.settings(Species.class).line(s -> s.attraction, p.get(Species.KIND));
            p.accelerate(p.neighbours(1)
                    .sum(other -> {
                        // The small term keeps the push finite between two that are at one point.
                        Scalar r = other.distanceSquared().add(1e-12f).sqrt();
                        Scalar peak =
                                r.sub((1 + CORE) / 2).abs().mul(2 / (1 - CORE)).complement();
                        Scalar liking = other.choose(Species.KIND, likings).mul(peak);
                        Scalar pull = r.lessThan(CORE).select(r.sub(CORE).mul(HARDNESS / CORE), liking);
                        return other.offset().mul(pull.div(r));
                    })
                    .mul(STRENGTH));
        }
    }

    /** Makes a table from how much each kind likes itself, the next kind, the one after, and so on round. */
    private static float[] ring(float... likings) {
        float[] table = new float[KINDS * KINDS];
        for (int i = 0; i < table.length; i++) {
            table[i] = likings[Math.floorMod(i - i / KINDS, KINDS)];
        }
        return table;
    }

    @Override
    public View.Flat view() {
        return Crowd.view(count, PER_SQUARE_METRE);
    }

    @Override
    public void scaleTo(int particles) {
        count = particles;
    }

    @Override
    protected List<BaseSystem> systems() {
        return List.of(new LikingSystem());
    }

    @Override
    protected void tune() {
        System.arraycopy(attraction, 0, species.attraction, 0, attraction.length);
        drag.rate = friction;
    }

    @Override
    protected void build(Simulation simulation) {
        Wrap box = new Wrap(view().width(), view().height(), 0);
        Gradient kinds = Gradient.rgb(0xff3860, 0xff8a28, 0xffe060, 0x30f0b0, 0x28a0ff, 0x9858ff);
        ColorBy color = new ColorBy(Species.KIND, 0, KINDS - 1, kinds);
        Appearance look = Appearance.glow(0.28f).opacity(0.9f);
        simulation
                .addGroup("life", new Position(), new Velocity(), species, drag, box, look, color)
                .spawn(count, p -> p.setPosition(new Shape.Box(view().width(), view().height(), 1).sample(p)));
    }
}
