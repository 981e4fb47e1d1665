package dev.tsubu.systems.grid;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;
import static org.assertj.core.api.Assertions.withinPercentage;

import com.artemis.Aspect;
import com.artemis.Component;
import dev.tsubu.engine.ColumnOwner;
import dev.tsubu.engine.Columns;
import dev.tsubu.engine.Formula;
import dev.tsubu.engine.FormulaSystem;
import dev.tsubu.engine.Group;
import dev.tsubu.engine.Layers;
import dev.tsubu.engine.Neighbour;
import dev.tsubu.engine.Neighbours;
import dev.tsubu.engine.Pace;
import dev.tsubu.engine.Particle;
import dev.tsubu.engine.Phase;
import dev.tsubu.engine.column.FloatColumn;
import dev.tsubu.engine.column.IntColumn;
import dev.tsubu.engine.column.VectorColumn;
import dev.tsubu.engine.formula.Backend;
import dev.tsubu.engine.formula.Scalar;
import dev.tsubu.engine.formula.Vec;
import dev.tsubu.systems.Lab;
import dev.tsubu.systems.Tsubu;
import dev.tsubu.systems.emit.Emitter;
import dev.tsubu.systems.emit.Shape;
import dev.tsubu.systems.motion.Mass;
import dev.tsubu.systems.motion.Position;
import dev.tsubu.systems.motion.Velocity;
import dev.tsubu.systems.motion.Wrap;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.DoubleSummaryStatistics;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.function.IntToDoubleFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.joml.Vector3f;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Compares a formula's neighbours with a plain loop over all pairs. */
class NeighboursTest extends Lab {
    private static final FloatColumn REACH = new FloatColumn("reach");
    private static final IntColumn KIND = new IntColumn("kind");
    private static final List<FloatColumn> FOUND = Stream.of(
                    "count", "sum", "mean", "least", "greatest", "nearest", "filtered", "chosen", "spread")
            .map(FloatColumn::new)
            .toList();
    private static final float[] TABLE = {1, 2, 3, 40, 50, 60, 700, 800, 900};

    /** Has the columns that the census reads and writes. */
    public static final class Counted extends Component implements ColumnOwner {
        @Override
        public void declare(Columns columns) {
            columns.add(REACH);
            columns.add(KIND, p -> p.random(-0.7f, 3.2f).round());
            FOUND.forEach(columns::add);
        }
    }

    private static FormulaSystem system(Phase phase, Formula formula) {
        return new FormulaSystem(phase, Aspect.all(Counted.class)) {
            @Override
            protected void define(Particle p) {
                formula.define(p);
            }
        };
    }

    private static FormulaSystem census(Function<Particle, Scalar> reach, String... layers) {
        return system(Phase.FORCES, p -> {
            Neighbours near = p.neighbours(reach.apply(p), layers);
            Scalar mean = near.mean(Neighbour::distance);
            List<Scalar> line = p.settings(TABLE).line(table -> table, p.get(KIND));
            List<Scalar> found = List.of(
                    near.count(),
                    near.sum(Neighbour::offset).x(),
                    mean,
                    near.least(other -> other.offset().y()),
                    near.greatest(other -> other.id().toScalar()),
                    near.nearest(Neighbour::distance),
                    near.where(other -> other.offset().x().greaterThan(0)).count(),
                    near.sum(other -> other.choose(KIND, line)),
                    near.sum(other -> other.distance().sub(mean).abs()));
            IntStream.range(0, found.size()).forEach(i -> p.set(FOUND.get(i), found.get(i)));
        });
    }

    private Group cloud(String name, int count, float size, float centre) {
        Group group = sim.addGroup(name, new Position(), new Velocity(), new Counted());
        group.spawn(
                count,
                p -> p.setPosition(new Shape.Box(size, size, size).sample(p).add(p.vec(centre, centre, centre))));
        return group;
    }

    private static int kind(Group group, int row) {
        int kind = group.ints(KIND)[row];
        return kind >= 0 && kind < 3 ? kind : 0;
    }

    /** Takes a step and checks every particle. One that has another within rounding of its reach is passed over. */
    private void assertCensus(Group group, List<Group> searched, IntToDoubleFunction reach, float period) {
        List<Vector3f> own = positions(group);
        List<List<Vector3f>> places = searched.stream().map(Lab::positions).toList();
        sim.step();
        int checked = 0;
        for (int row = 0; row < group.count(); row++) {
            double limit = reach.applyAsDouble(row);
            double[] expected = {0, 0, 0, Double.POSITIVE_INFINITY, Double.NEGATIVE_INFINITY, 0, 0, 0, 0};
            List<Double> distances = new ArrayList<>();
            boolean doubtful = false;
            for (int g = 0; g < searched.size(); g++) {
                Group others = searched.get(g);
                for (int other = 0; other < others.count(); other++) {
                    Vector3f offset = places.get(g).get(other).sub(own.get(row), new Vector3f());
                    for (int axis = 0; period > 0 && axis < 3; axis++) {
                        offset.setComponent(axis, (float) Math.IEEEremainder(offset.get(axis), period));
                    }
                    double distance = offset.length();
                    doubtful |= Math.abs(distance - limit) < 1e-4 * limit;
                    if (distance <= limit && !(others.equals(group) && other == row)) {
                        distances.add(distance);
                        expected[1] += offset.x;
                        expected[3] = Math.min(expected[3], offset.y);
                        expected[4] = Math.max(expected[4], (double) others.id(other));
                        expected[6] += offset.x > 0 ? 1 : 0;
                        expected[7] += TABLE[3 * kind(group, row) + kind(others, other)];
                    }
                }
            }
            DoubleSummaryStatistics all =
                    distances.stream().mapToDouble(each -> each).summaryStatistics();
            expected[0] = (double) all.getCount();
            expected[2] = all.getAverage();
            expected[5] = distances.isEmpty() ? 0 : all.getMin();
            expected[8] = distances.stream()
                    .mapToDouble(each -> Math.abs(each - all.getAverage()))
                    .sum();
            double length = distances.isEmpty() ? 0 : all.getMax() + period;
            for (int i = 0; !doubtful && i < expected.length; i++) {
                boolean whole = i == 0 || i == 4 || i == 6 || i == 7;
                assertThat((double) group.get(FOUND.get(i), row))
                        .as("%s of row %d", FOUND.get(i), row)
                        .isCloseTo(expected[i], within(whole ? 0 : 1e-5 * length * (1 + expected[0])));
            }
            checked += doubtful ? 0 : 1;
        }
        assertThat(checked).isGreaterThan(group.count() * 3 / 4);
    }

    @ParameterizedTest
    @CsvSource({
        "2, 4, 0, 0.4",
        "3, 3, 0, 0.6",
        "2, 1920, 5000, 150",
        "3, 0.001, -0.01, 0.0002",
        "2, 3, 0, 1e30",
        "3, 50, 0, 1"
    })
    void everyKindOfTotalIsThatOfAllPairs(int dimensions, float size, float centre, float reach) {
        open(Tsubu.in2D().dimensions(dimensions).with(census(p -> Scalar.of(reach))));
        Group group = cloud("cloud", 500, size, centre);
        assertCensus(group, List.of(group), row -> reach, 0);
    }

    @ParameterizedTest
    @CsvSource({"2, 0.3", "3, 0.7", "2, 1.7", "3, 2.2", "2, 40"})
    void acrossAWrapEachOtherCountsOnceAtItsNearest(int dimensions, float reach) {
        open(Tsubu.in2D().dimensions(dimensions).with(census(p -> Scalar.of(reach))));
        Wrap box = new Wrap(3, 3, 3);
        box.centre.set(1);
        sim.add(box);
        Group group = cloud("cloud", 300, 4, 1);
        assertCensus(group, List.of(group), row -> reach, 3);
    }

    @ParameterizedTest
    @ValueSource(ints = {0, 12})
    void reachesThatDifferAHundredfold(int period) {
        open(Tsubu.in3D().with(census(p -> p.get(REACH))));
        Group group = cloud("cloud", 600, 10, 0);
        if (period > 0) {
            group.add(new Wrap(period, period, period));
        }
        IntStream.range(0, 600).forEach(row -> group.set(REACH, row, row % 50 == 0 ? 70 : row % 7 == 0 ? -1 : 0.7f));
        assertCensus(group, List.of(group), row -> group.get(REACH, row), period);
    }

    @Test
    void chosenGroupsAsTheyComeAndGo() {
        open(Tsubu.in2D().with(census(p -> Scalar.of(0.5f), "prey", "wolves")));
        Group wolves = cloud("wolves", 100, 3, 0);
        Group hares = cloud("hares", 200, 3, 0);
        assertCensus(wolves, List.of(wolves), row -> 0.5, 0);
        hares.add(new Layers("prey"));
        Group trees = cloud("trees", 50, 3, 0);
        Group mice = cloud("prey", 150, 3, 0);
        assertCensus(wolves, List.of(wolves, hares, mice), row -> 0.5, 0);
        assertCensus(mice, List.of(wolves, hares, mice), row -> 0.5, 0);
        assertCensus(trees, List.of(wolves, hares, mice), row -> 0.5, 0);
        List.of(wolves, hares, mice).forEach(Group::delete);
        assertCensus(trees, List.of(), row -> 0.5, 0);
    }

    @Test
    void aLayerThatNoGroupIsInHasNoNeighboursToRead() {
        open(Tsubu.in2D()
                .with(system(
                        Phase.FORCES,
                        p -> p.set(
                                REACH,
                                p.neighbours(9, "prey")
                                        .mean(Neighbour::velocity)
                                        .x()
                                        .add(1)))));
        Group wolves = cloud("wolves", 10, 1, 0);
        sim.step();
        assertThat(wolves.get(REACH, 9)).isEqualTo(1);
        assertThat(sim.explain(wolves)).contains("among no group");
    }

    @Test
    void particlesThatAreFarOffOrNotFiniteDisturbNoOthers() {
        open(Tsubu.in3D().with(census(p -> Scalar.of(0.5f))));
        Group group = cloud("cloud", 400, 3, 0);
        group.spawn(200, p -> p.setPosition(new Shape.Ball(2).sample(p).add(p.vec(4e4f, -4e4f, 4e4f))));
        float[] strays = {1e30f, -3e38f, Float.NaN, Float.POSITIVE_INFINITY};
        for (int i = 0; i < 12; i++) {
            group.floats(VectorColumn.POSITION.axis(i % 3))[i] = strays[i / 3];
        }
        assertCensus(group, List.of(group), row -> 0.5, 0);
    }

    @Test
    @Timeout(30)
    void thereIsNoCapWhenAllAreAtOnePointAndNoSquareWhenOneIsFar() {
        open(Tsubu.in2D()
                .with(system(
                        Phase.FORCES,
                        p -> p.set(FOUND.get(0), p.neighbours(p.get(REACH)).count()))));
        Group heap = cloud("heap", 6000, 0, 7);
        Group plain = cloud("plain", 300_000, 600, 0);
        Arrays.fill(plain.floats(REACH), 1);
        plain.set(VectorColumn.POSITION, 0, new Vector3f(1e20f));
        sim.step();
        assertThat(IntStream.range(0, 6000)).allMatch(row -> heap.get(FOUND.get(0), row) == 5999);
        assertThat(IntStream.range(0, 300_000)
                        .mapToDouble(row -> plain.get(FOUND.get(0), row))
                        .average()
                        .orElseThrow())
                .isCloseTo(Math.PI * 300_000 / 600 / 600, withinPercentage(1));
    }

    /** Two unit masses on a spring of 400/s² each swing at √800 rad/s, whichever group is the stiffer. */
    @Test
    void groupsThatSeeEachOtherTakeTheSameSubstepsAndSeeEachOtherAtTheSameMoment() {
        open(Tsubu.in2D().with(new FormulaSystem(Phase.FORCES, Aspect.all(Counted.class)) {
            @Override
            protected void define(Particle p) {
                p.accelerate(
                        p.neighbours(9, "left", "right").sum(Neighbour::offset).mul(400));
            }

            @Override
            protected void pace(Group group, Pace pace) {
                pace.atLeast(group.name().equals("left") ? 30 : 1);
            }
        }));
        Group left = cloud("left", 1, 0, -1);
        Group right = cloud("right", 1, 0, 1);
        sim.run(1);
        assertThat(at(right, 0).x)
                .isCloseTo((float) Math.cos(Math.sqrt(800)), within(1e-3f))
                .isEqualTo(-at(left, 0).x);
        assertThat(sim.explain(right)).contains("(neighbours: ");
    }

    @Test
    void theBitsAreTheSameOnAnyBackEndAndThreads() {
        List<Long> hashes = Stream.of(Backend.REFERENCE, Backend.SCALAR, Backend.VECTOR, Backend.AUTO)
                .map(backend -> {
                    open(Tsubu.in2D()
                            .backend(backend)
                            .threads(backend == Backend.SCALAR ? 3 : 1)
                            .with(census(p -> Scalar.of(0.3f)))
                            .with(new FormulaSystem(Phase.FORCES, Aspect.all(Counted.class)) {
                                @Override
                                protected void define(Particle p) {
                                    p.accelerate(p.neighbours(0.2f)
                                            .mean(other -> other.offset().mul(other.get(FOUND.get(0)))));
                                }
                            }));
                    cloud("cloud", 700, 4, 0)
                            .add(new Wrap(4, 4, 4), new Emitter().rate(200).speed(1, 2));
                    sim.run(0.05);
                    return sim.particleHash();
                })
                .toList();
        assertThat(hashes).containsOnly(hashes.get(0));
    }

    @ParameterizedTest
    @ValueSource(strings = {"SCALAR", "VECTOR"})
    void aForceAlongTheOffsetIsZeroOnAParticleThatIsNotFiniteAndComesFromNone(Backend backend) {
        open(Tsubu.in3D().backend(backend).with(system(Phase.FORCES, p -> {
            Vec pull = p.neighbours(Float.POSITIVE_INFINITY)
                    .sum(other -> other.offset().mul(2));
            p.set(FOUND.get(0), pull.x().add(pull.y()).add(pull.z()));
        })));
        Group group = cloud("cloud", 14, 0, 0);
        float[] strays = {3e38f, -3e38f, Float.NaN, Float.POSITIVE_INFINITY};
        for (int i = 0; i < 12; i++) {
            group.floats(VectorColumn.POSITION.axis(i % 3))[i] = strays[i / 3];
        }
        group.set(VectorColumn.POSITION, 13, new Vector3f(1, 2, 3));
        sim.step();
        assertThat(Arrays.copyOf(group.floats(FOUND.get(0)), 14))
                .containsExactly(0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 12, -12);
    }

    @Test
    void misuseIsNamed() {
        Map<String, Formula> mistakes = Map.of(
                "no column 'mass'; it comes with Mass", p -> p.neighbours(1).sum(other -> other.get(Mass.KILOGRAMS)),
                "lasts only for a substep", p -> p.neighbours(1).sum(other -> other.get(FloatColumn.DRAG)),
                "outside the function that was given the neighbour",
                        p -> {
                            List<Scalar> leaked = new ArrayList<>();
                            p.neighbours(1)
                                    .sum(other -> leaked.add(other.distance()) ? other.distance() : Scalar.of(0));
                            p.set(REACH, leaked.get(0));
                        },
                "cannot loop over neighbours itself",
                        p -> p.neighbours(1).sum(other -> p.neighbours(2).count()),
                "cannot change the particle",
                        p -> p.neighbours(1).sum(other -> {
                            p.accelerate(other.offset());
                            return other.distance();
                        }));
        mistakes.forEach((message, formula) -> {
            open(Tsubu.in2D().with(system(Phase.FORCES, formula)));
            cloud("cloud", 1, 1, 0);
            assertThatThrownBy(sim::step).hasMessageContaining(message);
        });
        assertThatThrownBy(() -> sim.group("cloud").spawn(1, p -> p.neighbours(1)))
                .hasMessageContaining("Only a system's formula");
    }
}
