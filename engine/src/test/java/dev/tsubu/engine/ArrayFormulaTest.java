package dev.tsubu.engine;

import static org.assertj.core.api.Assertions.assertThat;

import dev.tsubu.engine.formula.Backend;
import java.util.stream.IntStream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class ArrayFormulaTest {
    private float gain = 1;

    @ParameterizedTest
    @EnumSource(Backend.class)
    void eachEndIsReadAndWrittenWhereTheRunSays(Backend backend) {
        try (Simulation simulation = Simulation.builder().backend(backend).build()) {
            ArrayFormula formula = new ArrayFormula(simulation, at -> {
                at.own().set(1, at.end(1).get(0).sub(at.end(0).get(0)).mul(at.shared(() -> gain)));
                at.end(2).set(2, at.own().get(1).negate());
            });
            float[][] arrays = new float[3][2000];
            IntStream.range(0, 2000).forEach(i -> arrays[0][i] = i * i);
            gain = 0.5f;
            formula.run(arrays, 1090, 3, 5, 7);
            for (int i = 0; i < 1200; i++) {
                float expected = i < 1104 ? 2 * i + 8 : 0;
                assertThat(arrays[1][i]).isEqualTo(expected);
                assertThat(0 - arrays[2][i + 7]).isEqualTo(expected);
            }
        }
    }
}
