package dev.tsubu.demos.scenes;

import com.artemis.Aspect;
import com.artemis.BaseSystem;
import com.artemis.Component;
import dev.tsubu.demos.scene.About;
import dev.tsubu.demos.scene.Ink;
import dev.tsubu.demos.scene.Restarts;
import dev.tsubu.demos.scene.Scalable;
import dev.tsubu.demos.scene.Scene;
import dev.tsubu.engine.ColumnSystem;
import dev.tsubu.engine.Group;
import dev.tsubu.engine.Phase;
import dev.tsubu.engine.Rows;
import dev.tsubu.engine.Simulation;
import dev.tsubu.engine.SimulationSystem;
import dev.tsubu.engine.column.VectorColumn;
import dev.tsubu.engine.setting.Setting;
import dev.tsubu.engine.state.Stored;
import dev.tsubu.systems.emit.Shape;
import dev.tsubu.systems.grid.NeighbourGrid;
import dev.tsubu.systems.look.Appearance;
import dev.tsubu.systems.look.Gradient;
import dev.tsubu.systems.look.View;
import dev.tsubu.systems.motion.Position;
import dev.tsubu.systems.motion.Velocity;
import dev.tsubu.systems.motion.Wrap;
import java.util.List;

/** The last scene of the tutorial: a column loop that reads other rows, through the neighbour grid. */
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

        /** It is built anew in each step, so a snapshot has no need of it. */
        final transient NeighbourGrid grid = new NeighbourGrid();
    }

    /** Sorts each flock into its grid, on one thread, before the loop that reads that on many. */
    @Stored("flock grid system")
    static class GridSystem extends SimulationSystem {
        GridSystem() {
            super(Phase.before(Phase.FORCES, "grid"));
        }

        @Override
        protected void processSystem() {
            for (Group birds : simulation().groups()) {
                if (birds.has(Flock.class)) {
                    birds.get(Flock.class).grid.build(birds, birds.get(Flock.class).sight);
                }
            }
        }
    }

    /** Reads the position and velocity of any bird, and writes the acceleration of its own. */
    @Stored("flock system")
    static class FlockSystem extends ColumnSystem {
        FlockSystem() {
            super(Phase.FORCES, Aspect.all(Flock.class, Velocity.class));
        }

        @Override
        protected void process(Rows rows) {
            Flock flock = rows.group().get(Flock.class);
            float[] x = rows.floats(VectorColumn.POSITION.x());
            float[] y = rows.floats(VectorColumn.POSITION.y());
            float[] vx = rows.floats(VectorColumn.VELOCITY.x());
            float[] vy = rows.floats(VectorColumn.VELOCITY.y());
            float[] ax = rows.floats(VectorColumn.ACCELERATION.x());
            float[] ay = rows.floats(VectorColumn.ACCELERATION.y());
            int[] near = new int[64];
            for (int row = rows.from(); row < rows.to(); row++) {
                int seen = flock.grid.within(x[row], y[row], 0, flock.sight, near);
                for (int i = 0; i < seen; i++) {
                    int other = near[i];
                    float dx = x[other] - x[row];
                    float dy = y[other] - y[row];
                    float pull = flock.cohesion / seen - flock.separation / (dx * dx + dy * dy + 1e-3f);
                    ax[row] += pull * dx + flock.alignment / seen * (vx[other] - vx[row]);
                    ay[row] += pull * dy + flock.alignment / seen * (vy[other] - vy[row]);
                }
                float hurry =
                        2 * (flock.cruise / ((float) Math.sqrt(vx[row] * vx[row] + vy[row] * vy[row]) + 0.01f) - 1);
                ax[row] += hurry * vx[row];
                ay[row] += hurry * vy[row];
            }
        }
    }

    private float height() {
        return (float) Math.sqrt(count / DENSITY / 1.6);
    }

    @Override
    public View view() {
        return new View.Flat(0, 0, 1.6f * height(), height());
    }

    @Override
    public void scaleTo(int particles) {
        count = particles;
    }

    @Override
    protected List<BaseSystem> systems() {
        return List.of(new GridSystem(), new FlockSystem());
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
                        new Wrap(1.6f * height(), height(), 1),
                        look)
                .spawn(count, p -> {
                    p.setPosition(new Shape.Box(1.6f * height(), height(), 0).sample(p));
                    p.setVelocity(new Shape.Shell(2).sample(p));
                });
    }
}
