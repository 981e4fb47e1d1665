package dev.tsubu.systems.grid;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;
import static org.assertj.core.api.Assertions.withinPercentage;

import dev.tsubu.engine.Group;
import dev.tsubu.engine.Phase;
import dev.tsubu.engine.Snapshot;
import dev.tsubu.engine.formula.Backend;
import dev.tsubu.engine.formula.Scalar;
import dev.tsubu.systems.Tsubu;
import dev.tsubu.systems.collide.Collider;
import dev.tsubu.systems.force.Gravity;
import dev.tsubu.systems.look.Color;
import dev.tsubu.systems.look.Image;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.IntStream;
import org.joml.Vector3f;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class GridSampleTest extends GridLab {
    @ParameterizedTest
    @CsvSource({"2, 1", "3, 1", "2, 500", "3, 0.001"})
    void aLinearFieldAndItsGradientAreSampledExactlyInAnyUnit(int dimensions, float unit) {
        Grid grid = new Grid(4 * unit, 3 * unit, 2 * unit, 21, 7, dimensions == 2 ? 1 : 5)
                .at(unit, 0, 0)
                .channels(2)
                .fill(1, at -> (2 * at.x() - 3 * at.y() + 5 * at.z()) / unit + 1);
        open(dimensions, grid, p -> {
            GridSample here = grid.sample(p, p.position());
            p.setVelocity(here.gradient(1).mul(unit));
            p.setPosition(p.vec(here.value(1), here.value(), Scalar.of(0)));
        });
        Group group = group();
        group.spawn(
                300,
                p -> p.setPosition(p.vec(p.random(-0.9f, 2.9f), p.random(-1.2f, 1.2f), p.random(-0.7f, 0.7f))
                        .mul(unit)));
        List<Vector3f> places = positions(group);
        sim.step();
        Vector3f slope = new Vector3f(2, -3, dimensions == 2 ? 0 : 5);
        for (int row = 0; row < group.count(); row++) {
            assertThat(at(group, row).x).isCloseTo(slope.dot(places.get(row)) / unit + 1, within(1e-4f));
            assertThat(at(group, row).y).isZero();
            assertThat(velocity(group, row).distance(slope)).isLessThan(1e-4f);
        }
    }

    /** The four cells hold 0, 1, 2 and 3, at −1.5, −0.5, 0.5 and 1.5. */
    @ParameterizedTest
    @CsvSource({
        "CLAMP, -1.8, 0, 0",
        "CLAMP, 1.25, 2.75, 1",
        "CLAMP, 1e30, 3, 0",
        "WRAP, 2, 1.5, -3",
        "WRAP, -1.75, 0.75, -3",
        "WRAP, 400.25, 1.75, 1",
        "WRAP, -399.75, 1.75, 1"
    })
    void beyondTheEdgeItClampsOrRepeats(Grid.Edges edges, float x, float value, float slope) {
        Grid grid = new Grid(4, 1, 4, 1).fill(0, at -> at.x() + 1.5);
        grid.edges = edges;
        open(2, grid, p -> {
            GridSample there = grid.sample(p, p.vec(x, 7, 0));
            p.setVelocity(p.vec(there.value(), there.gradient().x(), Scalar.of(0)));
        });
        Group group = particle(0, 0, 0, 0);
        sim.step();
        assertThat(velocity(group, 0)).isEqualTo(new Vector3f(value, slope, 0));
    }

    @Test
    void aDepositIsSharedByDistanceAndIsSeenFromTheNextStep() {
        Grid grid = new Grid(2, 2, 4, 4);
        open(2, grid, p -> {
            grid.deposit(p, p.vec(-0.125f, 0, 0), Scalar.of(2));
            p.setVelocity(
                    p.vec(1, 0, 0).mul(grid.sample(p, p.vec(-0.25f, 0.25f, 0)).value()));
        });
        Group group = particle(0, 0, 0, 0);
        sim.step();
        assertThat(grid.cells().toArray())
                .containsExactly(new float[] {0, 0, 0, 0, 0, 3, 1, 0, 0, 3, 1, 0, 0, 0, 0, 0}, within(1e-6f));
        assertThat(velocity(group, 0).x).isZero();
        sim.step();
        assertThat(velocity(group, 0).x).isCloseTo(3, within(1e-6f));
    }

    @ParameterizedTest
    @CsvSource({"2, CLAMP, 1", "3, CLAMP, 1", "2, WRAP, 900", "3, WRAP, 1"})
    void depositsConserveTheAmountUpToTheEdges(int dimensions, Grid.Edges edges, float size) {
        Grid grid = new Grid(size, size, size, 5, 3, dimensions == 2 ? 1 : 4).channels(2);
        grid.edges = edges;
        float far = size * (edges == Grid.Edges.WRAP ? 30 : 0.5f);
        open(dimensions, grid, p -> {
            GridSample here = grid.sample(p, p.position());
            here.deposit(0, Scalar.of(0.25f));
            p.when(p.id().and(3).toScalar().equalTo(0), () -> here.deposit(1, Scalar.of(-100)));
        });
        group().spawn(3000, p -> p.setPosition(p.position().map(axis -> p.random(-far, far))));
        sim.step();
        sim.step();
        assertThat(grid.total(0)).isCloseTo(2 * 3000 * 0.25, withinPercentage(1e-4));
        assertThat(grid.total(1)).isCloseTo(2 * 750 * -100, withinPercentage(1e-4));
    }

    @ParameterizedTest
    @ValueSource(floats = {Float.NaN, Float.POSITIVE_INFINITY, Float.NEGATIVE_INFINITY, 1e20f, -3e38f})
    void aWildPlaceReadsAValueOfTheGridAndDepositsNothing(float wild) {
        for (Grid.Edges edges : Grid.Edges.values()) {
            Grid grid = new Grid(1, 1, 8, 8).fill(0, at -> 4);
            grid.edges = edges;
            open(2, grid, p -> {
                GridSample there = grid.sample(p, p.vec(wild, 0, 0));
                there.deposit(0, Scalar.of(1));
                grid.deposit(p, p.position(), Scalar.of(Float.NaN));
                p.setVelocity(there.gradient().add(p.vec(1, 0, 0).mul(there.value())));
            });
            Group group = particle(0, 0, 0, 0);
            sim.step();
            assertThat(velocity(group, 0).distance(4, 0, 0)).isZero();
            assertThat(grid.cells().toArray()).containsOnly(4);
        }
    }

    /** Two groups, two depositing systems, a bounce between them, and feedback through the force. */
    private Grid colony(Backend backend, int threads) {
        Grid grid = new Grid(4, 4, 37, 300).diffusion(0.02f).decay(1);
        open(Tsubu.in2D()
                .backend(backend)
                .threads(threads)
                .with(
                        new Does(
                                Phase.FORCES,
                                p -> grid.deposit(p, p.position(), p.random().mul(1e-3f))),
                        new DoesToo(
                                Phase.LIFE,
                                p -> p.when(p.velocity().y().greaterThan(0), () -> {
                                    GridSample here = grid.sample(p, p.position());
                                    here.deposit(0, here.value().mul(-1e-4f));
                                }))));
        sim.add(grid, GridForce.climb(0.3f));
        sim.add(new Gravity());
        sim.add(new Collider());
        for (int count : new int[] {3001, 1500}) {
            group().spawn(count, p -> p.setPosition(p.vec(p.random(-2.2f, 2.2f), p.random(0, 0.2f), Scalar.of(0))));
        }
        return grid;
    }

    @Test
    void everyBackEndAndThreadCountGivesTheSameBits() {
        Grid grid = colony(Backend.REFERENCE, 1);
        sim.run(0.15);
        long expected = sim.hash();
        assertThat(grid.total(0)).isGreaterThan(5);
        for (Backend backend : List.of(Backend.SCALAR, Backend.VECTOR)) {
            for (int threads : new int[] {1, 3}) {
                Grid other = colony(backend, threads);
                sim.run(0.15);
                assertThat(other.total(0)).as("%s on %d", backend, threads).isEqualTo(grid.total(0));
                assertThat(sim.hash()).as("%s on %d", backend, threads).isEqualTo(expected);
            }
        }
    }

    @Test
    void aSnapshotBringsBackAGridThatWasReshapedOrDeleted(@TempDir Path folder) throws IOException {
        Grid grid = colony(Backend.SCALAR, 1);
        sim.run(0.05);
        Snapshot snapshot = sim.snapshot();
        snapshot.save(folder.resolve("saved"));
        sim.run(0.05);
        long expected = sim.hash();
        grid.cells().set(36, 299, 0, 0, 1);
        assertThat(sim.hash()).isNotEqualTo(expected);
        grid.cellsX = 12;
        sim.step();
        sim.entitiesWith(Grid.class).get(0).delete();
        sim.restore(snapshot);
        sim.run(0.05);
        assertThat(sim.hash()).isEqualTo(expected);
        colony(Backend.SCALAR, 2);
        sim.restore(Snapshot.load(folder.resolve("saved")));
        sim.run(0.05);
        assertThat(sim.hash()).isEqualTo(expected);
    }

    @Test
    void anImageIsAveragedOverEachCellWithItsTopUp() {
        Image image =
                Image.paint(3, 2, (x, y) -> y > 0.5f ? new Color(1, 0, 0, 0) : x < 0.6f ? Color.WHITE : Color.BLACK);
        assertThat(new Grid(1, 1, 2, 2).fill(image, -1, 2).cells().toArray())
                .containsExactly(new float[] {-1, -1, 2, 0}, within(1e-6f));
        Grid vectors = new Grid(1, 1, 1, 1, 2, 2).channels(2);
        vectors.image = image;
        assertThat(vectors.cells().toArray())
                .containsExactly(new float[] {1, 2 / 3f, 1, 2 / 3f, 0, 2 / 3f, 0, 2 / 3f}, within(1e-6f));
    }

    @Test
    void whatCannotWorkIsRefusedWithItsReason() {
        assertThatThrownBy(() -> new Grid(1, 1, 1, 4000, 4000, 4000)).hasMessageContaining("the most is 16,777,216");
        assertThatThrownBy(() -> new Grid(1, 1, 4096, 4096).channels(2)).hasMessageContaining("33,554,432 values");
        assertThatThrownBy(() -> new Grid(1, 1, 0, 4)).hasMessageContaining("along x is 0");
        Grid grid = new Grid(1, 1, 2, 1).fill(0, at -> 1);
        assertThatThrownBy(() -> grid.fill(0, at -> Math.sqrt(-at.x()))).hasMessageContaining("is NaN");
        assertThat(grid.cells().toArray()).containsExactly(1, 1);
        assertThatThrownBy(() -> grid.fill(new Image.Encoded("map.png", new byte[1]), 0, 1))
                .hasMessageContaining("render-gl");
        open(2, grid, p -> p.setVelocity(grid.sample(p, p.position()).gradient(1)));
        Group group = group();
        assertThatThrownBy(() -> group.spawn(1, p -> grid.deposit(p, p.position(), Scalar.of(1))))
                .hasMessageContaining("Only a system's formula can deposit");
        assertThatThrownBy(sim::step).hasMessageContaining("channel is 1 but must be from 0 to 0");
        open(2).add(new Grid(1, 1, 1, 2, 2, 2));
        assertThatThrownBy(sim::step).hasMessageContaining("must be 1 in a 2D simulation");
        open(2).add(GridForce.push(1));
        group();
        assertThatThrownBy(sim::step).hasMessageContaining("There is no Grid");
    }

    @Test
    void aBirthFormulaCanSample() {
        Grid grid = new Grid(4, 1, 4, 1).fill(0, at -> 10 * at.x());
        open(2);
        Group group = group();
        group.spawn(
                2,
                p -> p.setPosition(p.vec(1, 0, 0)
                        .mul(grid.sample(p, p.vec(1, 0, 0).mul(p.birthIndex())).value())));
        assertThat(IntStream.range(0, 2).mapToObj(row -> at(group, row).x)).containsExactly(0f, 10f);
    }
}
