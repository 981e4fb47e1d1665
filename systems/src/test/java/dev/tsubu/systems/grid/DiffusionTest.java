package dev.tsubu.systems.grid;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static org.assertj.core.api.Assertions.withinPercentage;

import dev.tsubu.systems.Lab;
import java.util.function.ToDoubleFunction;
import java.util.stream.IntStream;
import org.joml.Vector3fc;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;

class DiffusionTest extends Lab {
    private static void assertHolds(Grid grid, int channel, ToDoubleFunction<Vector3fc> expected, double error) {
        Grid exact = new Grid(grid.size.x, grid.size.y, grid.size.z, grid.cellsX, grid.cellsY, grid.cellsZ)
                .channels(grid.channels)
                .fill(channel, expected);
        float[] found = grid.cells().toArray();
        float[] wanted = exact.cells().toArray();
        assertThat(IntStream.range(0, wanted.length)
                        .mapToDouble(i -> Math.abs(found[i] - wanted[i]))
                        .max()
                        .orElseThrow())
                .isLessThan(error);
    }

    /** The same spread, in one step or in many, on cells that are not square. */
    @ParameterizedTest
    @CsvSource({"2, 1, 1", "2, 7, 1", "2, 600, 1", "2, 3, 800", "3, 1, 1", "3, 20, 1"})
    void aPointSpreadsIntoTheHeatEquationsGaussian(int dimensions, int steps, float size) {
        double variance = 0.01 * size * size;
        Grid grid = (dimensions == 2 ? new Grid(size, size, 201, 131) : new Grid(1, 1, 1, 51, 45, 41))
                .diffusion((float) (variance / 2 / (steps / 60.0)));
        grid.cells().set(grid.cellsX / 2, grid.cellsY / 2, grid.cellsZ / 2, 0, (float) (1 / grid.cellMeasure()));
        open(dimensions).add(grid);
        sim.run(steps / 60.0);
        double peak = Math.pow(2 * Math.PI * variance, -dimensions / 2.0);
        assertHolds(grid, 0, at -> peak * Math.exp(-at.lengthSquared() / (2 * variance)), peak * 0.01);
        assertThat(grid.total(0)).isCloseTo(1, within(1e-5));
    }

    /** A cosine is a mode of a box that nothing leaves, and a sine of one that wraps. Each fades as exp(−Dk²t). */
    @ParameterizedTest
    @EnumSource(Grid.Edges.class)
    void aModeOfTheBoxFadesAtItsRateAndTouchesNoOtherChannel(Grid.Edges edges) {
        double k = edges == Grid.Edges.WRAP ? 2 * Math.PI : Math.PI;
        ToDoubleFunction<Vector3fc> mode = at -> Math.sin(k * at.x()) * Math.sin(k * at.y());
        Grid grid =
                new Grid(1, 1, 1100, 50).channels(3).diffusion(0.2f).decay(3).fill(1, mode);
        grid.edges = edges;
        open(2).add(grid);
        sim.run(0.1);
        double left = Math.exp(-(2 * 0.2 * k * k + 3) * 0.1);
        assertHolds(grid, 1, at -> left * mode.applyAsDouble(at), 1e-4);
    }

    @ParameterizedTest
    @EnumSource(Grid.Edges.class)
    void theFastestDiffusionLevelsTheGridInOneStep(Grid.Edges edges) {
        Grid grid = new Grid(1e-3f, 1e-3f, 1e-3f, 40, 2, 7).diffusion(1e9f);
        grid.edges = edges;
        grid.cells().set(0, 0, 6, 0, 40 * 2 * 7);
        open(3).add(grid);
        sim.step();
        assertHolds(grid, 0, at -> 1, 1e-4);
    }

    @Test
    void decayIsExponentialAndEndsAtZero() {
        Grid grid = new Grid(2, 2, 3, 3).decay(2).fill(0, at -> -5);
        open(2).add(grid);
        sim.addGroup("another owner", grid);
        sim.run(1);
        assertThat(grid.total(0)).isCloseTo(-20 * Math.exp(-2), withinPercentage(1e-3));
        sim.run(40);
        assertThat(grid.cells().toArray()).containsOnly(0);
    }
}
