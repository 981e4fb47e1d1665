package dev.tsubu.render.compute;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import dev.tsubu.engine.Group;
import dev.tsubu.engine.Phase;
import dev.tsubu.engine.RandomFormula;
import dev.tsubu.engine.Simulation;
import dev.tsubu.engine.SimulationBuilder;
import dev.tsubu.engine.Values;
import dev.tsubu.engine.formula.Backend;
import dev.tsubu.render.GlTest;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.lwjgl.opengl.GL;

/** Runs the engine's seeded random formulas as compute shaders. */
class RandomFormulaTest extends GlTest {
    private static final int ROWS = 700;

    static IntStream seeds() {
        return IntStream.range(0, 24);
    }

    private static Map<Long, List<Float>> run(int seed, SimulationBuilder builder) {
        try (Simulation simulation = builder.with(
                        new Values.Does(Phase.FORCES, new RandomFormula(seed, 6 + 12 * (seed % 4))) {})
                .build()) {
            Group group = Values.addTo(simulation, 0);
            group.spawn(
                    ROWS,
                    p -> Stream.of(Values.A, Values.B, Values.C).forEach(column -> p.set(column, p.random(-3, 3))));
            simulation.step();
            group.spawn(19, p -> p.bornAt(p.random()));
            simulation.step();
            return IntStream.range(0, group.count())
                    .boxed()
                    .collect(Collectors.toMap(
                            group::id,
                            row -> Stream.of(Values.A, Values.B, Values.C)
                                    .map(column -> group.get(column, row))
                                    .toList()));
        }
    }

    /** A last bit can tip a comparison, or be magnified by a division, so one row in a hundred may be further out than 1e-4. */
    @ParameterizedTest
    @MethodSource("seeds")
    void aRandomFormulaIsCloseToTheReference(int seed) {
        assumeTrue(GL.getCapabilities().OpenGL43, "It needs OpenGL 4.3");
        Map<Long, List<Float>> expected = run(seed, Simulation.builder().backend(Backend.REFERENCE));
        Map<Long, List<Float>> actual = run(seed, Simulation.builder().device(new Gpu(1 << 13, Long.MAX_VALUE)));
        assertThat(actual.keySet()).isEqualTo(expected.keySet());
        assertThat(expected.keySet().stream()
                        .filter(id -> IntStream.range(0, 3).anyMatch(column -> {
                            Float value = expected.get(id).get(column);
                            return !value.equals(actual.get(id).get(column))
                                    && !(Math.abs(actual.get(id).get(column) - value)
                                            <= 1e-4 * Math.max(1, Math.abs(value)));
                        })))
                .hasSizeLessThanOrEqualTo(ROWS / 100);
    }
}
