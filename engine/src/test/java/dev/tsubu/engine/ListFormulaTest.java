package dev.tsubu.engine;

import static org.assertj.core.api.Assertions.assertThat;

import dev.tsubu.engine.formula.Backend;
import dev.tsubu.engine.formula.Scalar;
import java.util.Arrays;
import java.util.Random;
import java.util.stream.IntStream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class ListFormulaTest {
    @ParameterizedTest
    @EnumSource(
            value = Backend.class,
            names = {"REFERENCE", "SCALAR", "VECTOR"})
    void itAddsInTheOrderOfTheListAndTouchesNoOtherElement(Backend backend) {
        Random random = new Random(1);
        float[][] values = new float[1][200];
        IntStream.range(0, 200).forEach(i -> values[0][i] = random.nextFloat());
        int[] list = random.ints(150, 0, 200).toArray();
        try (Simulation simulation = Simulation.builder().backend(backend).build()) {
            // Long enough to be cut into pieces.
            ListFormula formula = new ListFormula(simulation, pair -> {
                Scalar term = pair.other().get(0).sub(pair.own().get(0));
                pair.add(0, term.mul(pair.shared(() -> 3)));
                for (int turn = 0; turn < 150; turn++) {
                    term = term.mul(0.99f).add(pair.own().get(0));
                }
                pair.add(2, term);
            });
            float[][] sums = new float[3][200];
            Arrays.fill(sums[0], 1);
            formula.prepare(1);
            formula.run(values, 3, 21, values, list, 140, sums);

            float[][] expected = new float[3][200];
            Arrays.fill(expected[0], 1);
            for (int own = 3; own < 24; own++) {
                for (int entry = 0; entry < 140; entry++) {
                    float term = values[0][list[entry]] - values[0][own];
                    expected[0][own] += term * 3;
                    for (int turn = 0; turn < 150; turn++) {
                        term = term * 0.99f + values[0][own];
                    }
                    expected[2][own] += term;
                }
            }
            assertThat(sums).isDeepEqualTo(expected);
        }
    }
}
