package dev.tsubu.systems.grid;

import static org.assertj.core.api.Assertions.assertThat;

import com.artemis.Component;
import dev.tsubu.engine.Group;
import dev.tsubu.engine.Layers;
import dev.tsubu.engine.Snapshot;
import dev.tsubu.systems.Lab;
import dev.tsubu.systems.Tsubu;
import dev.tsubu.systems.emit.Shape;
import dev.tsubu.systems.motion.Wrap;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.logging.Logger;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.joml.Vector3f;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class NeighbourGridTest extends Lab {
    @ParameterizedTest
    @CsvSource({"2, 0, 500", "3, 0, 500", "3, -327, 500", "2, 100000, 500", "3, 0, 1", "2, 0, 7", "3, 0, 0"})
    void findsExactlyWhatBruteForceDoes(int dimensions, float centre, int count) {
        open(Tsubu.in3D().dimensions(dimensions).seed(count));
        Group group = group();
        group.spawn(count, p -> p.setPosition(new Shape.Ball(4).sample(p).add(p.vec(centre, centre, centre))));
        List<Vector3f> places = positions(group);
        NeighbourGrid grid = new NeighbourGrid();
        Random random = new Random(dimensions);
        int[] found = new int[count];
        for (int trial = 0; trial < 200; trial++) {
            grid.build(group, random.nextFloat(0.1f, 2));
            Vector3f from = new Vector3f(random.nextFloat(-6, 6), random.nextFloat(-6, 6), random.nextFloat(-6, 6))
                    .add(centre, centre, centre)
                    .mul(1, 1, dimensions - 2);
            float radius = (float) Math.exp(random.nextFloat(-2, 3));
            int[] expected = IntStream.range(0, count)
                    .filter(row -> places.get(row).distanceSquared(from) <= radius * radius)
                    .toArray();
            assertThat(Arrays.stream(found, 0, grid.within(from.x, from.y, from.z, radius, found))
                            .sorted()
                            .toArray())
                    .isEqualTo(expected);
            int nearest = grid.nearest(from.x, from.y, from.z);
            assertThat(
                            nearest < 0
                                    ? Optional.<Float>empty()
                                    : Optional.of(places.get(nearest).distance(from)))
                    .isEqualTo(
                            places.stream().map(place -> place.distance(from)).min(Float::compare));
        }
    }

    private static Vector3f shortest(Vector3f from, Vector3f to, Vector3f box) {
        Vector3f offset = to.sub(from, new Vector3f());
        for (int axis = 0; box.x > 0 && axis < 3; axis++) {
            offset.setComponent(axis, (float) Math.IEEEremainder(offset.get(axis), box.get(axis)));
        }
        return offset;
    }

    private static int[] items(Found found) {
        return IntStream.range(0, found.count()).map(found::item).sorted().toArray();
    }

    /** The smaller cloud lies in the box, and the larger spills out of it. */
    @ParameterizedTest
    @CsvSource({"2, 0, 9", "3, 0, 9", "2, 3, 2.99", "3, 3, 2.99", "2, 3, 9", "3, 3, 9"})
    void foundHoldsEachPointOnceByItsShortestOffset(int dimensions, float period, float cloud) {
        open(dimensions);
        Vector3f box = new Vector3f(period, 1.1f * period, 1.2f * period);
        if (period > 0) {
            Wrap wrap = new Wrap(box.x, box.y, box.z);
            wrap.centre.set(5);
            sim.add(wrap);
        }
        Group group = group();
        group.spawn(
                700,
                p -> p.setPosition(new Shape.Box(cloud, cloud, cloud).sample(p).add(p.vec(5, 5, 5))));
        List<Vector3f> places = positions(group);
        NeighbourGrid grid = new NeighbourGrid();
        Found found = new Found();
        Random random = new Random(dimensions);
        for (int trial = 0; trial < 150; trial++) {
            grid.build(group, random.nextFloat(0.1f, 2));
            Vector3f from = new Vector3f(random.nextFloat(10), random.nextFloat(10), random.nextFloat(10))
                    .mul(1, 1, dimensions - 2);
            float radius = trial == 0 ? Float.POSITIVE_INFINITY : (float) Math.exp(random.nextFloat(-2, 2));
            assertThat(grid.within(from.x, from.y, from.z, radius, found)).isEqualTo(found.count());
            assertThat(items(found))
                    .isEqualTo(IntStream.range(0, 700)
                            .filter(row -> shortest(from, places.get(row), box).length() <= radius)
                            .toArray());
            assertThat(IntStream.range(0, found.count()))
                    .allMatch(i -> shortest(from, places.get(found.item(i)), box)
                                    .distance(found.offset(i, 0), found.offset(i, 1), found.offset(i, 2))
                            < 1e-5f);
        }
    }

    @Test
    void onALatticeThoseAtAFaceOrHalfWayRoundCountOnce() {
        open(2);
        Group group = group();
        group.add(new Wrap(4, 4, 4));
        IntStream.range(0, 25).forEach(i -> group.spawn(i % 5 - 2, Math.floorDiv(i, 5) - 2, 0));
        NeighbourGrid grid = new NeighbourGrid();
        grid.build(group, 1);
        Found found = new Found();
        for (Vector3f from : positions(group)) {
            grid.within(from.x, from.y, 0, 3, found);
            assertThat(items(found)).isEqualTo(IntStream.range(0, 25).toArray());
        }
        assertThat(grid.within(0, 0, 0, -1, found)).isZero();
        assertThat(grid.within(Float.NaN, 0, 0, 1, found)).isZero();
    }

    /** Keeps a grid in snapshots. */
    public static final class Landmarks extends Component {
        NeighbourGrid grid = new NeighbourGrid();
    }

    @Test
    void onlyFoundCrossesTheWrapThatTouchesTheGroupAndASnapshotKeepsThat() {
        open(2);
        Landmarks landmarks = new Landmarks();
        Group group = group();
        group.add(landmarks);
        group.spawn(-1.9f, 0, 0);
        group.spawn(1.9f, 0, 0);
        Found found = new Found();
        sim.add(new Wrap(4, 4, 4), new Layers("wrapped"));
        landmarks.grid.build(group, 1);
        assertThat(landmarks.grid.within(1.9f, 0, 0, 1, found)).isEqualTo(1);
        group.add(new Layers("wrapped"));
        landmarks.grid.build(group, 1);
        Snapshot snapshot = sim.snapshot();
        landmarks.grid.begin(1);
        landmarks.grid.finish();
        sim.restore(snapshot);
        assertThat(landmarks.grid.within(1.9f, 0, 0, 1, found)).isEqualTo(2);
        assertThat(landmarks.grid.within(1.9f, 0, 0, 1, new int[9])).isEqualTo(1);
    }

    @Test
    void anArrayThatIsTooShortGetsTheNearestAndOneWarningOnAnyThreads() {
        open(3);
        Group group = group();
        group.spawn(400, p -> p.setPosition(new Shape.Ball(1).sample(p)));
        List<Vector3f> places = positions(group);
        NeighbourGrid grid = new NeighbourGrid();
        grid.build(group, 1);
        List<String> warnings = new CopyOnWriteArrayList<>();
        Logger logger = Logger.getLogger("dev.tsubu");
        logger.setFilter(
                entry -> !(entry.getMessage().startsWith("NeighbourGrid") && warnings.add(entry.getMessage())));
        try {
            assertThat(grid.within(0, 0, 0, 3, new int[400])).isEqualTo(400);
            assertThat(grid.anyWithin(0, 0, 0, 3, new int[10])).isEqualTo(10);
            assertThat(warnings).isEmpty();
            places.parallelStream().forEach(from -> {
                int[] near = new int[10];
                assertThat(grid.within(from.x, from.y, from.z, 3, near)).isEqualTo(10);
                assertThat(Arrays.stream(near).boxed())
                        .containsExactlyElementsOf(IntStream.range(0, 400)
                                .boxed()
                                .sorted(Comparator.comparing(
                                        row -> places.get(row).distanceSquared(from)))
                                .limit(10)
                                .toList());
            });
        } finally {
            logger.setFilter(null);
        }
        assertThat(warnings).singleElement().asString().contains("found 400", "holds 10", "radius, Found)");
    }

    @Test
    void aRayPicksTheFirstSphereAhead() {
        open(3);
        Group group = group();
        Stream.of(new Vector3f(-2, 0, 0), new Vector3f(9, 0, 0), new Vector3f(5, 0.4f, 0), new Vector3f(2, 0.6f, 0))
                .forEach(place -> group.spawn(place, place));
        NeighbourGrid grid = new NeighbourGrid();
        grid.build(group, 1);
        assertThat(grid.pick(new Vector3f(), new Vector3f(3, 0, 0), 0.5f)).isEqualTo(2);
        assertThat(grid.pick(new Vector3f(), new Vector3f(0, -1, 0), 0.5f)).isEqualTo(-1);
    }
}
