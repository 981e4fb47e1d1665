package dev.tsubu.engine.formula;

import java.util.stream.IntStream;

/** Rounding and the elementary functions, from the four operators, so that their bits depend on no platform's library. */
final class Elementary {
    /** Floats near this are whole numbers, so adding it rounds, and leaves the result in the low bits. */
    private static final float ROUNDER = 0x1.8p23f;

    private Elementary() {}

    static Bits round(Scalar x) {
        return x.add(ROUNDER).raw().add(-Float.floatToRawIntBits(ROUNDER));
    }

    static Scalar floor(Scalar x) {
        Scalar shift = x.lessThan(0).select(-0x1p23f, 0x1p23f);
        Scalar nearest = x.abs().lessThan(0x1p23f).select(x.add(shift).sub(shift), x);
        return nearest.greaterThan(x).select(nearest.sub(1), nearest);
    }

    /** Splits x into n·ln 2 + r, sums the series for r, and scales by 2ⁿ. */
    static Scalar exp(Scalar x) {
        Scalar limited = x.clamp(-87, 88);
        Scalar doublings = limited.mul((float) (1 / StrictMath.log(2)));
        Scalar rest = reduce(limited, nearest(doublings), StrictMath.log(2));
        Scalar scale = round(doublings).add(Float.MAX_EXPONENT).shiftLeft(23).raw();
        return x.lessThan(-87).select(Scalar.of(0), series(rest, 0, 1, 8).mul(scale));
    }

    /** Returns sin(x + π·halfTurns): splits that into n·π + r, sums the series for r, and negates it for odd n. */
    static Scalar sine(Scalar x, float halfTurns) {
        Scalar turns = x.mul((float) (1 / Math.PI)).add(halfTurns);
        Scalar rest = reduce(x, nearest(turns).sub(halfTurns), Math.PI);
        Scalar sine = rest.mul(series(rest.squared().negate(), 1, 2, 6));
        return sine.raw().xor(round(turns).shiftLeft(31)).raw();
    }

    private static Scalar nearest(Scalar x) {
        return x.add(ROUNDER).sub(ROUNDER);
    }

    /** Returns x − n·period, with the period in two parts so that the larger product is exact (Cody and Waite). */
    private static Scalar reduce(Scalar x, Scalar n, double period) {
        float coarse = (float) (Math.rint(period * 256) / 256);
        return x.sub(n.mul(coarse)).sub(n.mul((float) (period - coarse)));
    }

    /** Sums xᵏ / (first + k·stride)! by Horner's rule. */
    private static Scalar series(Scalar x, int first, int stride, int terms) {
        Scalar sum = Scalar.of(inverseFactorial(first + (terms - 1) * stride));
        for (int k = terms - 2; k >= 0; k--) {
            sum = sum.mul(x).add(inverseFactorial(first + k * stride));
        }
        return sum;
    }

    private static float inverseFactorial(int n) {
        return 1f / IntStream.rangeClosed(1, n).reduce(1, Math::multiplyExact);
    }
}
