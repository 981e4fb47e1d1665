package dev.tsubu.demos.scenes;

import com.artemis.Aspect;
import com.artemis.BaseSystem;
import com.artemis.Component;
import dev.tsubu.demos.scene.About;
import dev.tsubu.demos.scene.Crowd;
import dev.tsubu.demos.scene.Ink;
import dev.tsubu.demos.scene.Restarts;
import dev.tsubu.demos.scene.Scalable;
import dev.tsubu.demos.scene.Scene;
import dev.tsubu.engine.FormulaSystem;
import dev.tsubu.engine.Neighbours;
import dev.tsubu.engine.Particle;
import dev.tsubu.engine.Phase;
import dev.tsubu.engine.Settings;
import dev.tsubu.engine.Simulation;
import dev.tsubu.engine.formula.Scalar;
import dev.tsubu.engine.formula.Vec;
import dev.tsubu.engine.setting.Setting;
import dev.tsubu.engine.state.Stored;
import dev.tsubu.systems.emit.Shape;
import dev.tsubu.systems.look.Appearance;
import dev.tsubu.systems.look.Gradient;
import dev.tsubu.systems.look.View;
import dev.tsubu.systems.motion.Position;
import dev.tsubu.systems.motion.Velocity;
import dev.tsubu.systems.motion.Wrap;
import java.util.List;

/** Reynolds's flocking, as a formula that sums over each bird's neighbours. */
@About(
        name = "boids",
        topic = About.Topic.FORCES,
        shows = "Each bird keeps apart from, lines up with and closes on those that it can see.",
        equation = "a = separation + alignment + cohesion",
        poster = 12)
@Stored("boids scene")
public final class Boids extends Scene implements Scalable {
    /** Birds for each square metre. */
    private static final float DENSITY = 8;

    @Restarts
    @Setting(
            doc = "number of birds",
            min = 1,
            usual = {100, 30_000})
    public int count = 2000;

    /** How a group flocks. */
    @Stored("flock")
    public static class Flock extends Component {
        @Setting(
                doc = "how far a bird sees",
                unit = "m",
                min = 0.01f,
                usual = {0.1f, 1})
        public float sight = 0.45f;

        @Setting(
                doc = "push from a bird that is near",
                unit = "m²/s²",
                usual = {0, 0.5f})
        public float separation = 0.06f;

        @Setting(
                doc = "pull toward the others' velocity",
                unit = "1/s",
                usual = {0, 10})
        public float alignment = 3;

        @Setting(
                doc = "pull toward the others' centre",
                unit = "1/s²",
                usual = {0, 20})
        public float cohesion = 7;

        @Setting(
                doc = "the speed that it likes",
                unit = "m/s",
                usual = {0, 5})
        public float cruise = 2;
    }

    @Stored("flock system")
    static class FlockSystem extends FormulaSystem {
        FlockSystem() {
            super(Phase.FORCES, Aspect.all(Flock.class, Velocity.class));
        }

        @Override
        protected void define(Particle p) {
            Settings<Flock> flock = p.settings(Flock.class);
            Neighbours near = p.neighbours(flock.scalar(f -> f.sight));
            Vec crowding = near.sum(other ->
                    other.offset().mul(Scalar.of(1).div(other.distanceSquared().add(1e-3f))));
            Vec following = near.sum(other -> {
                Vec lining = other.velocity().sub(p.velocity()).mul(flock.scalar(f -> f.alignment));
                return lining.add(other.offset().mul(flock.scalar(f -> f.cohesion)));
            });
            // The bird is one of the flock whose centre and velocity it follows.
            p.accelerate(following.div(near.count().add(1)).sub(crowding.mul(flock.scalar(f -> f.separation))));
            Scalar haste = flock.scalar(f -> f.cruise).div(p.velocity().length().add(0.01f));
            p.accelerate(p.velocity().mul(haste.sub(1).mul(2)));
        }
    }

    @Override
    public View.Flat view() {
        return Crowd.view(count, DENSITY);
    }

    @Override
    public void scaleTo(int particles) {
        count = particles;
    }

    @Override
    protected List<BaseSystem> systems() {
        return List.of(new FlockSystem());
    }

    @Override
    protected void build(Simulation simulation) {
        Appearance look = new Appearance(Appearance.Sprite.DASH, 0.045f)
                .aspect(3.5f)
                .randomColor(Gradient.of(Ink.SKY, Ink.MINT, Ink.TEXT));
        simulation
                .addGroup(
                        "birds",
                        new Position(),
                        new Velocity(),
                        new Flock(),
                        new Wrap(view().width(), view().height(), 1),
                        look)
                .spawn(count, p -> {
                    p.setPosition(new Shape.Box(view().width(), view().height(), 0).sample(p));
                    p.setVelocity(new Shape.Shell(2).sample(p));
                });
    }
}
