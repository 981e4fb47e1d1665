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
import dev.tsubu.engine.column.FloatColumn;
import dev.tsubu.engine.formula.Scalar;
import dev.tsubu.engine.formula.Vec;
import dev.tsubu.engine.setting.Setting;
import dev.tsubu.engine.state.Stored;
import dev.tsubu.systems.look.Appearance;
import dev.tsubu.systems.look.ColorBy;
import dev.tsubu.systems.look.Gradient;
import dev.tsubu.systems.look.Trail;
import dev.tsubu.systems.look.View;
import dev.tsubu.systems.measure.Measurements;
import dev.tsubu.systems.motion.Position;
import java.util.List;
import java.util.function.UnaryOperator;

/** Lorenz's model of convection. His z is up, which here is y. */
@About(
        name = "lorenz",
        topic = About.Topic.EFFECTS,
        shows = "Every point is drawn onto the same two wings, and none ever repeats its path. The faster, the bluer.",
        equation = "x′ = σ(y − x),  y′ = x(ρ − z) − y,  z′ = xy − βz",
        poster = 12)
@Stored("lorenz scene")
public final class Lorenz extends Scene implements Scalable {
    private static final int USUAL = 5000;

    @Restarts
    @Setting(
            doc = "number of particles",
            min = 1,
            usual = {100, 100_000})
    public int count = USUAL;

    @Setting(doc = "ρ, the heating: below 24.7 the paths can settle", min = 0, max = 60)
    public float rho = 28;

    private final Flow flow = new Flow();

    @Stored("flow")
    public static final class Flow extends Component implements ColumnOwner {
        public static final FloatColumn SPEED = new FloatColumn("speed");

        public float rho;

        @Override
        public void declare(Columns columns) {
            columns.add(SPEED);
        }
    }

    /** The equations give a velocity and not a force, so it moves each point itself, by the midpoint method. */
    @Stored("flow system")
    private static final class FlowSystem extends FormulaSystem {
        FlowSystem() {
            super(Phase.MOVE, Aspect.all(Flow.class));
        }

        @Override
        protected void define(Particle p) {
            Scalar rho = p.settings(Flow.class).scalar(flow -> flow.rho);
            UnaryOperator<Vec> velocity = at -> p.vec(
                    at.z().sub(at.x()).mul(10),
                    at.x().mul(at.z()).sub(at.y().mul(8 / 3f)),
                    at.x().mul(rho.sub(at.y())).sub(at.z()));
            Scalar h = p.dt().mul(0.3f);
            Vec midway =
                    velocity.apply(p.position().add(velocity.apply(p.position()).mul(h.div(2))));
            p.setPosition(p.position().add(midway.mul(h)));
            p.set(Flow.SPEED, midway.length());
        }
    }

    @Override
    public View view() {
        return new View.Deep(24.5f, 72, -40, 4);
    }

    @Override
    public void scaleTo(int particles) {
        count = particles;
    }

    @Override
    protected List<BaseSystem> systems() {
        return List.of(new FlowSystem());
    }

    @Override
    protected void tune() {
        flow.rho = rho;
    }

    @Override
    protected void build(Simulation simulation) {
        Appearance look = Appearance.glow(0.3f);
        Crowd.fit(look, 0.3f, 0.5f, count, USUAL);
        Trail trail = new Trail(0.4f, look.size / 3);
        trail.points = 25;
        Gradient slowToFast = Gradient.rgb(0xffb030, 0xff5a28, 0xd82c8c, 0x6a48ff, 0x28a0ff, 0x60f0ff);
        simulation
                .addGroup("points", new Position(), flow, look, trail, new ColorBy(Flow.SPEED, 20, 190, slowToFast))
                .spawn(count, p -> p.setPosition(p.vec(p.random(-20, 20), p.random(5, 45), p.random(-20, 20))));
    }

    @Override
    protected void measure(Simulation simulation, Measurements measurements) {
        measurements.over("points").mean("mean speed", p -> p.get(Flow.SPEED));
        measurements.over("points").histogram("height", p -> p.position().y(), 0, 50, 40);
    }
}
