package dev.tsubu.render.compute;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import com.artemis.Aspect;
import com.artemis.Component;
import dev.tsubu.engine.ColumnOwner;
import dev.tsubu.engine.Columns;
import dev.tsubu.engine.FormulaSystem;
import dev.tsubu.engine.Group;
import dev.tsubu.engine.Neighbour;
import dev.tsubu.engine.Neighbours;
import dev.tsubu.engine.Particle;
import dev.tsubu.engine.Phase;
import dev.tsubu.engine.Simulation;
import dev.tsubu.engine.column.FloatColumn;
import dev.tsubu.engine.column.IntColumn;
import dev.tsubu.engine.column.VectorColumn;
import dev.tsubu.engine.formula.Scalar;
import dev.tsubu.render.GlTest;
import dev.tsubu.systems.Tsubu;
import dev.tsubu.systems.emit.Emitter;
import dev.tsubu.systems.emit.Shape;
import dev.tsubu.systems.grid.Grid;
import dev.tsubu.systems.life.Life;
import dev.tsubu.systems.look.Trail;
import dev.tsubu.systems.motion.Position;
import dev.tsubu.systems.motion.Velocity;
import dev.tsubu.systems.motion.Wrap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.lwjgl.opengl.GL;

/** Compares what a formula finds of its neighbours there with what it finds on the CPU. */
class GpuNeighboursTest extends GlTest {
    private static final List<FloatColumn> FOUND =
            IntStream.range(0, 8).mapToObj(i -> new FloatColumn("found " + i)).toList();
    private static final IntColumn KIND = new IntColumn("kind");
    private static final float[] TABLE = {1, 2, 30, 40};

    public static final class Counted extends Component implements ColumnOwner {
        @Override
        public void declare(Columns columns) {
            columns.add(KIND, p -> p.id().and(1));
            FOUND.forEach(columns::add);
        }
    }

    private static final class Census extends FormulaSystem {
        private final Function<Particle, Scalar> reach;
        private final Grid grid = new Grid(8, 8, 8, 4, 4, 1).fill(0, at -> at.x());

        Census(Function<Particle, Scalar> reach) {
            super(Phase.FORCES, Aspect.all(Counted.class));
            this.reach = reach;
        }

        @Override
        protected void define(Particle p) {
            Neighbours near = p.neighbours(reach.apply(p), "a", "b");
            Scalar mean = near.mean(Neighbour::distance);
            Scalar far = p.neighbours(
                            reach.apply(p).mul(mean).div(mean.add(1e-9f)).mul(1.5f))
                    .count();
            List<Scalar> line = p.settings(TABLE).line(table -> table, p.get(KIND));
            List<Scalar> found = List.of(
                    near.count(),
                    near.least(other -> other.offset().y()),
                    near.greatest(other -> other.id().toScalar()),
                    near.nearest(other -> other.position().x()),
                    near.sum(other -> other.choose(KIND, line)),
                    near.mean(other -> other.distance().sub(mean).abs().add(far)),
                    near.mean(other -> grid.sample(p, other.position()).value(0)),
                    far);
            IntStream.range(0, found.size()).forEach(i -> p.set(FOUND.get(i), found.get(i)));
        }
    }

    @BeforeEach
    void needsComputeShaders() {
        assumeTrue(GL.getCapabilities().OpenGL43, "It needs OpenGL 4.3");
    }

    private static void cloud(Simulation simulation, String name, int count, float size, float centre) {
        simulation
                .addGroup(name, new Position(), new Velocity(), new Counted(), Life.between(0.01f, 0.3f))
                .spawn(
                        count,
                        p -> p.setPosition(
                                new Shape.Box(size, size, size).sample(p).add(p.vec(centre, centre, centre))));
    }

    /** A pair that is within rounding of the reach may count on one side alone, so a few rows may differ. */
    private static void assertAgrees(
            int dimensions, Function<Particle, Scalar> reach, String runsOn, Consumer<Simulation> build) {
        Census onCpu = new Census(reach);
        Census onGpu = new Census(reach);
        try (Simulation cpu = Tsubu.in2D().dimensions(dimensions).with(onCpu).build();
                Simulation gpu = Tsubu.in2D()
                        .dimensions(dimensions)
                        .with(onGpu)
                        .device(new Gpu(1 << 17, Long.MAX_VALUE))
                        .build()) {
            cpu.add(onCpu.grid);
            gpu.add(onGpu.grid);
            for (Simulation simulation : List.of(cpu, gpu)) {
                build.accept(simulation);
                simulation.run(0.05);
            }
            assertThat(gpu.explain(gpu.group("a"))).containsPattern("neighbours: " + runsOn);
            for (Group expected : cpu.groups()) {
                Group actual = gpu.group(expected.name());
                assertThat(actual.count()).isEqualTo(expected.count());
                Map<Long, Integer> rows =
                        IntStream.range(0, actual.count()).boxed().collect(Collectors.toMap(actual::id, row -> row));
                assertThat(IntStream.range(0, expected.count())
                                .mapToDouble(row -> expected.get(FOUND.get(0), row))
                                .sum())
                        .isPositive();
                for (FloatColumn column : FOUND) {
                    assertThat(IntStream.range(0, expected.count())
                                    .filter(row -> !isClose(
                                            actual.get(column, rows.get(expected.id(row))), expected.get(column, row))))
                            .as("rows of %s with another %s", expected, column)
                            .hasSizeLessThanOrEqualTo(expected.count() / 200);
                }
            }
        }
    }

    private static boolean isClose(float actual, float expected) {
        return actual == expected || Math.abs(actual - expected) <= 1e-4f * Math.max(1, Math.abs(expected));
    }

    @ParameterizedTest
    @CsvSource({
        "2, 4, 0, 0.2, 0", "3, 3, 0, 0.4, 0", "2, 1920, 5000, 70, 0", "2, 3, 0, 1e15, 0",
        "2, 4, 1, 0.2, 3", "3, 4, 1, 0.5, 3", "2, 4, 1, 1.7, 3", "3, 4, 1, 40, 3"
    })
    void everyKindOfTotalIsTheCpusAsParticlesDie(int dimensions, float size, float centre, float reach, float period) {
        assertAgrees(dimensions, p -> Scalar.of(reach), "GPU", simulation -> {
            if (period > 0) {
                simulation.add(new Wrap(period, period, period));
            }
            cloud(simulation, "a", 300, size, centre);
            cloud(simulation, "b", 1100, size, centre);
        });
    }

    @Test
    void reachesThatDifferAHundredfoldAndAFarCluster() {
        assertAgrees(
                3,
                p -> p.id().and(31).toScalar().equalTo(0).select(Scalar.of(70), Scalar.of(0.7f)),
                "GPU",
                simulation -> {
                    cloud(simulation, "a", 900, 8, 0);
                    cloud(simulation, "b", 300, 3, 3e4f);
                });
    }

    @Test
    void theSearchIsOnTheCpuIfOneOfItsGroupsIs() {
        assertAgrees(2, p -> Scalar.of(0.3f), "(scalar|partly scalar|vector)", simulation -> {
            cloud(simulation, "a", 300, 3, 0);
            cloud(simulation, "b", 300, 3, 0);
            simulation.group("b").add(new Trail(0.1f, 0.1f));
        });
    }

    @Test
    void newbornKeepMomentum() {
        FormulaSystem springs = new FormulaSystem(Phase.FORCES, Aspect.all(Velocity.class)) {
            @Override
            protected void define(Particle p) {
                p.accelerate(p.neighbours(1).sum(Neighbour::offset));
            }
        };
        try (Simulation gpu = Tsubu.in2D().with(springs).device(new Gpu()).build()) {
            Group group = gpu.addGroup("a", new Position(), new Velocity());
            group.spawn(20, p -> p.setPosition(new Shape.Ball(0.2f).sample(p)));
            gpu.add(new Emitter(group).at(0.3f, 0, 0).rate(180));
            gpu.run(0.1);
            assertThat(gpu.explain(group)).contains("neighbours: GPU");
            float[] speeds = group.floats(VectorColumn.VELOCITY.x());
            assertThat(speeds[0]).isGreaterThan(0.01f);
            assertThat(IntStream.range(0, group.count())
                            .mapToDouble(row -> speeds[row])
                            .sum())
                    .isBetween(-1e-4, 1e-4);
        }
    }
}
