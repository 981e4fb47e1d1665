package dev.tsubu.engine;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.tsubu.engine.formula.Backend;
import dev.tsubu.engine.formula.Scalar;
import java.util.Arrays;
import java.util.function.DoubleUnaryOperator;
import java.util.function.IntFunction;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class FormulaArithmeticTest {
    private static void check(
            float from,
            float to,
            UnaryOperator<Scalar> formula,
            DoubleUnaryOperator exact,
            double absolute,
            double relative) {
        try (Simulation simulation =
                Simulation.builder().backend(Backend.SCALAR).build()) {
            Group group = Values.addTo(simulation, 0);
            group.spawn(20_000, p -> {
                p.set(Values.A, p.random(from, to));
                p.set(Values.B, formula.apply(p.get(Values.A)));
            });
            for (int row = 0; row < group.count(); row++) {
                double expected = exact.applyAsDouble(group.floats(Values.A)[row]);
                assertThat((double) group.floats(Values.B)[row])
                        .isCloseTo(expected, within(absolute + relative * Math.abs(expected)));
            }
        }
    }

    @Test
    void sineAndCosineAreWithinAMillionth() {
        for (float limit : new float[] {7, 10_000}) {
            check(-limit, limit, Scalar::sin, Math::sin, 1e-6, 0);
            check(-limit, limit, Scalar::cos, Math::cos, 1e-6, 0);
        }
    }

    @Test
    void theExponentialIsWithinTwoPartsInTenMillion() {
        check(-87, 88, Scalar::exp, Math::exp, 0, 2e-7);
        check(-1000, -87.1f, Scalar::exp, x -> 0, 0, 0);
    }

    @Test
    void floorIsExactAtAnySize() {
        for (float limit : new float[] {3, 1e7f, 1e20f}) {
            check(-limit, limit, Scalar::floor, Math::floor, 0, 0);
        }
    }

    @Test
    void integersConvertExactly() {
        check(-4e6f, 4e6f, x -> x.round().mul(501).toScalar(), x -> (float) ((int) Math.rint(x) * 501), 0, 0);
    }

    @Test
    void randomNumbersAreEvenIndependentAndFixedByTheSeed() {
        IntFunction<float[][]> draw = seed -> {
            try (Simulation simulation = Simulation.builder().seed(seed).build()) {
                Group group = Values.addTo(simulation, 0);
                group.spawn(100_000, p -> Stream.of(Values.A, Values.B).forEach(column -> p.set(column, p.random())));
                return new float[][] {group.floats(Values.A), group.floats(Values.B)};
            }
        };
        float[][] values = draw.apply(1);
        int[] cells = new int[100];
        IntStream.range(0, 100_000)
                .forEach(row -> cells[10 * (int) (10 * values[0][row]) + (int) (10 * values[1][row])]++);
        // χ² with 99 degrees of freedom lies in this range 998 times in 1,000.
        assertThat(Arrays.stream(cells)
                        .mapToDouble(count -> (count - 1000.0) * (count - 1000) / 1000)
                        .sum())
                .isBetween(61.0, 149.0);
        assertThat(draw.apply(1)[0][7]).isEqualTo(values[0][7]);
        assertThat(draw.apply(2)[0][7]).isNotEqualTo(values[0][7]);
    }
}
