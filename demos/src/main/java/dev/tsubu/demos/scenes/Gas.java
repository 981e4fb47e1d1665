package dev.tsubu.demos.scenes;

import com.artemis.Aspect;
import com.artemis.BaseSystem;
import com.artemis.Component;
import dev.tsubu.demos.scene.About;
import dev.tsubu.demos.scene.Restarts;
import dev.tsubu.demos.scene.Scalable;
import dev.tsubu.demos.scene.Scene;
import dev.tsubu.engine.ColumnOwner;
import dev.tsubu.engine.Columns;
import dev.tsubu.engine.FormulaSystem;
import dev.tsubu.engine.Group;
import dev.tsubu.engine.Neighbour;
import dev.tsubu.engine.Neighbours;
import dev.tsubu.engine.Pace;
import dev.tsubu.engine.Particle;
import dev.tsubu.engine.Phase;
import dev.tsubu.engine.Simulation;
import dev.tsubu.engine.column.FloatColumn;
import dev.tsubu.engine.formula.Scalar;
import dev.tsubu.engine.formula.Vec;
import dev.tsubu.engine.setting.Setting;
import dev.tsubu.engine.state.Stored;
import dev.tsubu.systems.emit.Shape;
import dev.tsubu.systems.look.Appearance;
import dev.tsubu.systems.look.Gradient;
import dev.tsubu.systems.look.View;
import dev.tsubu.systems.measure.Measurements;
import dev.tsubu.systems.measure.Quantity;
import dev.tsubu.systems.motion.Position;
import dev.tsubu.systems.motion.Velocity;
import dev.tsubu.systems.motion.Wrap;
import java.util.List;
import java.util.function.DoubleUnaryOperator;
import org.joml.Vector3f;

/** Molecular dynamics in reduced units: an atom's width σ, its mass, the well's depth ε and Boltzmann's constant are all 1. */
@About(
        name = "gas",
        topic = About.Topic.MATTER,
        shows = "Atoms leave a lattice, all at one speed. Collisions spread their speeds into Maxwell's curve.",
        equation = "U = 4ε[(σ/r)¹² − (σ/r)⁶]",
        poster = 6)
@Stored("gas scene")
public final class Gas extends Scene implements Scalable {
    /** The distance beyond which atoms ignore each other. */
    public static final float CUTOFF = 2.5f;

    /** What is taken from the potential so that it has no jump at the cutoff. */
    public static final float SHIFT = (float) (4 * (StrictMath.pow(CUTOFF, -12) - StrictMath.pow(CUTOFF, -6)));

    @Restarts
    @Setting(
            doc = "number of particles",
            min = 1,
            usual = {100, 100_000})
    public int count = 1440;

    @Restarts
    @Setting(doc = "a flat gas or a solid box of it", min = 2, max = 3)
    public int dimensions = 2;

    @Restarts
    @Setting(doc = "atoms in a square or cube of side σ", min = 0.01f, max = 0.8f)
    public float density = 0.4f;

    @Restarts
    @Setting(doc = "temperature at the start: a cold gas gathers into drops", unit = "ε/k", min = 0.01f, max = 10)
    public float temperature = 2;

    @Stored("atoms")
    public static final class Atoms extends Component implements ColumnOwner {
        /** An atom's kinetic energy and half that of each of its pairs, in the middle of the last substep. */
        public static final FloatColumn ENERGY = new FloatColumn("energy");

        /** The longest substep that follows a collision closely, in seconds. */
        public float longestSubstep = 0.005f;

        @Override
        public void declare(Columns columns) {
            columns.add(ENERGY);
        }
    }

    @Stored("lennard-jones system")
    private static final class LennardJonesSystem extends FormulaSystem {
        LennardJonesSystem() {
            super(Phase.FORCES, Aspect.all(Atoms.class));
        }

        @Override
        protected void define(Particle p) {
            Neighbours near = p.neighbours(CUTOFF);
            Vec push = near.sum(other -> other.offset()
                            .mul(sixth(other).sub(0.5f).mul(sixth(other)).mul(second(other))))
                    .mul(-48);
            Scalar potential = near.sum(
                            other -> sixth(other).sub(1).mul(sixth(other)).sub(SHIFT / 4))
                    .mul(4);
            p.accelerate(push);
            // Forces are found half way through a substep, so the speed is taken there too.
            Vec midway = p.velocity().add(push.mul(p.dt().div(2)));
            p.set(Atoms.ENERGY, midway.lengthSquared().add(potential).div(2));
        }

        /** (σ/r)². Equal terms of a formula are worked out once. */
        private static Scalar second(Neighbour other) {
            return Scalar.of(1).div(other.distanceSquared());
        }

        private static Scalar sixth(Neighbour other) {
            return second(other).squared().mul(second(other));
        }

        @Override
        protected void pace(Group group, Pace pace) {
            pace.noLongerThan(group.get(Atoms.class).longestSubstep);
        }
    }

    /** The lattice's sites along each axis. It is 1.6 times as wide as it is high or deep. */
    private Vector3f sites() {
        float high = (float) Math.ceil(StrictMath.pow(count / 1.6, 1.0 / dimensions));
        float deep = dimensions == 3 ? high : 1;
        return new Vector3f((float) Math.ceil(count / (high * deep)), high, deep);
    }

    private Vector3f size() {
        Vector3f sites = sites();
        double spacing = StrictMath.pow(count / (density * sites.x * sites.y * sites.z), 1.0 / dimensions);
        // A few atoms leave many sites empty, and must not overlap to make up the density.
        return sites.mul((float) Math.max(spacing, 1.05));
    }

    @Override
    public View view() {
        Vector3f size = size();
        return dimensions == 2 ? new View.Flat(0, 0, size.x, size.y) : new View.Deep(0, 1.4f * size.length(), 25, 18);
    }

    @Override
    public void scaleTo(int particles) {
        count = particles;
    }

    @Override
    protected List<BaseSystem> systems() {
        return List.of(new LennardJonesSystem());
    }

    @Override
    protected void build(Simulation simulation) {
        Vector3f sites = sites();
        Vector3f size = size();
        float speed = (float) Math.sqrt(dimensions * temperature);
        Atoms atoms = new Atoms();
        atoms.longestSubstep = 0.008f / (float) Math.sqrt(Math.max(temperature, 2));
        Gradient slowToFast = Gradient.rgb(0x1c2c90, 0x2878e8, 0x48c8e0, 0xffd060, 0xff6a30, 0xff3050);
        Appearance look = new Appearance(Appearance.Sprite.SPHERE, 1).colorBySpeed(slowToFast, 2 * Math.max(speed, 1));
        simulation
                .addGroup("atoms", new Position(), new Velocity(), new Wrap(size.x, size.y, size.z), atoms, look)
                .spawn(count, p -> {
                    Scalar index = p.birthIndex().add(0.5f);
                    Vec site = p.vec(
                            index.div(sites.y * sites.z),
                            index.mod(sites.y),
                            index.div(sites.y).mod(sites.z));
                    p.setPosition(site.combine(
                                    p.vec(sites),
                                    (at, of) -> at.floor().add(0.5f).div(of).sub(0.5f))
                            .mul(p.vec(size)));
                    p.setVelocity(new Shape.Ball(1).sample(p).direction().mul(speed));
                    p.set(Atoms.ENERGY, Scalar.of(speed * speed / 2));
                });
    }

    @Override
    protected void measure(Simulation simulation, Measurements measurements) {
        Measurements.OverGroup atoms = measurements.over("atoms");
        Quantity heat =
                atoms.mean("temperature", p -> p.velocity().lengthSquared().div(dimensions));
        atoms.mean("energy per atom", p -> p.get(Atoms.ENERGY));
        atoms.histogram("speed", p -> p.velocity().length(), 0, 5 * Math.sqrt(Math.max(temperature, 1)), 30)
                .expecting(() -> maxwell(heat.read()));
    }

    /** Maxwell's probability density of a speed. */
    private DoubleUnaryOperator maxwell(double heat) {
        return speed -> {
            double flat = speed / heat * StrictMath.exp(-speed * speed / (2 * heat));
            return dimensions == 2 ? flat : flat * speed * Math.sqrt(2 / (Math.PI * heat));
        };
    }
}
