package dev.tsubu.engine;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.tsubu.engine.formula.Backend;
import dev.tsubu.engine.formula.Bits;
import dev.tsubu.engine.formula.Noise;
import dev.tsubu.engine.formula.Scalar;
import dev.tsubu.engine.formula.Vec;
import java.math.BigDecimal;
import java.math.RoundingMode;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.function.BinaryOperator;
import java.util.function.DoubleBinaryOperator;
import java.util.function.DoubleUnaryOperator;
import java.util.function.ToDoubleFunction;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class FormulaFunctionsTest {
    private static final int COUNT = 20_000;
    private static final float INFINITY = Float.POSITIVE_INFINITY;
    private static final float[] EDGES = {
        0,
        -0f,
        1,
        -1,
        2,
        -2,
        3,
        -3,
        0.5f,
        -0.5f,
        Float.MIN_VALUE,
        -Float.MIN_VALUE,
        1e-40f,
        3e38f,
        -3e38f,
        INFINITY,
        -INFINITY,
        Float.NaN
    };

    /** With {@link #SECONDS}, every pair of edge cases. */
    private static final float[] FIRSTS = edges(true);

    private static final float[] SECONDS = edges(false);

    private final Random random = new Random(1);

    private static float[] edges(boolean first) {
        float[] values = new float[EDGES.length * EDGES.length];
        for (int i = 0; i < values.length; i++) {
            values[i] = EDGES[first ? i / EDGES.length : i % EDGES.length];
        }
        return values;
    }

    private float[] draw(ToDoubleFunction<Random> distribution) {
        float[] values = new float[COUNT];
        for (int i = 0; i < COUNT; i++) {
            values[i] = (float) distribution.applyAsDouble(random);
        }
        return values;
    }

    private float[] between(double from, double to) {
        return draw(r -> r.nextDouble(from, to));
    }

    private static float[] evaluate(Backend backend, BinaryOperator<Scalar> function, float[] a, float[] b) {
        Formula formula = p -> p.set(Values.C, function.apply(p.get(Values.A), p.get(Values.B)));
        try (Simulation simulation = Simulation.builder()
                .backend(backend)
                .with(new Values.Does(Phase.FORCES, formula) {})
                .build()) {
            Group group = Values.addTo(simulation, a.length);
            System.arraycopy(a, 0, group.floats(Values.A), 0, a.length);
            System.arraycopy(b, 0, group.floats(Values.B), 0, a.length);
            simulation.step();
            return Arrays.copyOf(group.floats(Values.C), a.length);
        }
    }

    private static float[] evaluate(BinaryOperator<Scalar> function, float[] a, float[] b) {
        return evaluate(Backend.SCALAR, function, a, b);
    }

    /** Zeros, infinities and NaN must be those very values. */
    private static void check(
            BinaryOperator<Scalar> function,
            DoubleBinaryOperator exact,
            DoubleUnaryOperator allowed,
            float[] a,
            float[] b) {
        float[] actual = evaluate(function, a, b);
        assertThat(IntStream.range(0, a.length)
                        .filter(i -> {
                            double expected = exact.applyAsDouble(a[i], b[i]);
                            return (expected == 0 || !Float.isFinite((float) expected))
                                    ? Float.compare((float) expected, actual[i]) != 0
                                    : !(Math.abs(actual[i] - expected) <= allowed.applyAsDouble(Math.abs(expected)));
                        })
                        .limit(5)
                        .mapToObj(i -> a[i] + ", " + b[i] + " gave " + actual[i]))
                .isEmpty();
    }

    @Test
    void theLogarithmIsWithinTwoPartsInTenMillionFromSubnormalsToInfinity() {
        float[] anySize = draw(r -> Math.exp(r.nextDouble(-103, 88.7)));
        for (float[] x : List.of(anySize, between(0.3, 3), between(0.999, 1.001), EDGES)) {
            check((a, b) -> a.log(), (a, b) -> Math.log(a), size -> 2e-7 * size, x, x);
        }
    }

    private static double allowedInPower(double size) {
        return 1e-7 * (5 + 2 * Math.abs(Math.log(size))) * size + Float.MIN_VALUE;
    }

    @Test
    void powersAreAsThoseOfTheJdk() {
        DoubleUnaryOperator allowed = FormulaFunctionsTest::allowedInPower;
        check(Scalar::pow, Math::pow, allowed, between(0, 3), between(-3, 3));
        check(Scalar::pow, Math::pow, allowed, between(0, 1000), between(-16, 14));
        check(Scalar::pow, Math::pow, allowed, between(-9, 9), draw(r -> r.nextInt(-12, 12)));
        check(Scalar::pow, Math::pow, allowed, FIRSTS, SECONDS);
    }

    @ParameterizedTest
    @ValueSource(floats = {-8, -3, 0, 1, 2, 7, 9, 1.5f})
    void soAreConstantPowers(float power) {
        for (float[] x : List.of(between(-5, 5), EDGES)) {
            check((a, b) -> a.pow(power), (a, b) -> Math.pow(a, power), FormulaFunctionsTest::allowedInPower, x, x);
        }
    }

    @Test
    void smallWholePowersOfWholeNumbersAreExact() {
        assertThat(evaluate((a, b) -> a.pow(5), new float[] {2, -3, 10}, new float[3]))
                .containsExactly(32, -243, 100_000);
    }

    @Test
    void theAngleOfAPointIsRightInEveryQuadrantAndOnTheAxes() {
        check(Scalar::atan2, Math::atan2, size -> 4e-7, between(-2, 2), between(-2, 2));
        check(Scalar::atan2, Math::atan2, size -> 3e-7 * size, between(-1e-9, 1e-9), between(1, 2));
        check(Scalar::atan2, Math::atan2, size -> 4e-7, FIRSTS, SECONDS);
    }

    @ParameterizedTest
    @ValueSource(floats = {5, 1e6f})
    void theRemainderIsFlooredAndRightToTheLastBit(float limit) {
        float[] x = between(-limit, limit);
        float[] d = draw(r -> r.nextDouble(0.2, 7) * (r.nextBoolean() ? 1 : -1));
        float[] rest = evaluate(Scalar::mod, x, d);
        for (int i = 0; i < COUNT; i++) {
            BigDecimal dividend = new BigDecimal(x[i]);
            BigDecimal divisor = new BigDecimal(d[i]);
            BigDecimal exact = dividend.subtract(divisor.multiply(dividend.divide(divisor, 0, RoundingMode.FLOOR)));
            assertThat(rest[i]).isCloseTo(exact.floatValue(), within(Math.ulp(d[i])));
        }
    }

    @Test
    void theRemainderNeverLeavesItsRange() {
        assertThat(evaluate(Scalar::mod, new float[] {-1, 6, -1e-20f, 1, 5}, new float[] {3, 3, 3, -3, INFINITY}))
                .containsExactly(2, 0, 0, -2, 5);
        float[] rest = evaluate(Scalar::mod, FIRSTS, SECONDS);
        for (int i = 0; i < rest.length; i++) {
            if (Float.isFinite(FIRSTS[i]) && Math.abs(SECONDS[i]) > 0) {
                assertThat(rest[i] * Math.signum(SECONDS[i]))
                        .isGreaterThanOrEqualTo(0)
                        .isLessThan(Math.abs(SECONDS[i]));
            } else {
                assertThat(rest[i]).isNaN();
            }
        }
    }

    private static Vec place(int dimensions, Scalar a, Scalar b) {
        return Vec.of(dimensions, List.of(a, b, b.mul(0.7f).add(3))::get);
    }

    @ParameterizedTest
    @ValueSource(ints = {1, 2, 3})
    void noiseFillsItsRangeEvenlyAndHasTheSlopeThatItStates(int dimensions) {
        float[] x = between(-3000, 3000);
        float[] values = evaluate(
                (a, b) -> dimensions == 1 ? a.noise() : place(dimensions, a, b).noise(), x, between(-50, 50));
        var all = IntStream.range(0, COUNT).mapToDouble(i -> values[i]).summaryStatistics();
        assertThat(all.getMin()).isBetween(-1.00001, -0.9);
        assertThat(all.getMax()).isBetween(0.9, 1.00001);
        assertThat(all.getAverage()).isCloseTo(0, within(0.03));
        BinaryOperator<Scalar> mismatch = (a, b) -> {
            Scalar ahead =
                    Noise.at(place(dimensions, a.add(0.002f), b), Bits.of(7), 1).value();
            Scalar behind =
                    Noise.at(place(dimensions, a.sub(0.002f), b), Bits.of(7), 1).value();
            Scalar slope =
                    Noise.at(place(dimensions, a, b), Bits.of(7), 1).slopes().get(0);
            return ahead.sub(behind).div(0.004f).sub(slope).add(1);
        };
        check(mismatch, (a, b) -> 1, size -> 2e-3, between(-4, 4), between(-4, 4));
    }

    @Test
    void everyBackEndGivesTheSameBits() {
        List<BinaryOperator<Scalar>> functions = List.of(
                (a, b) -> a.log(),
                Scalar::pow,
                Scalar::atan2,
                Scalar::mod,
                (a, b) -> place(2, a, b).noise());
        float[] x = between(-9, 9);
        float[] y = between(-9, 9);
        System.arraycopy(FIRSTS, 0, x, 0, FIRSTS.length);
        System.arraycopy(SECONDS, 0, y, 0, SECONDS.length);
        for (BinaryOperator<Scalar> function : functions) {
            float[] expected = evaluate(Backend.REFERENCE, function, x, y);
            for (Backend backend : List.of(Backend.SCALAR, Backend.VECTOR)) {
                assertThat(Arrays.mismatch(evaluate(backend, function, x, y), expected))
                        .as(backend.name())
                        .isEqualTo(-1);
            }
        }
    }
}
