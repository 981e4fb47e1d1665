package dev.tsubu.engine.formula;

import java.util.function.IntToDoubleFunction;
import java.util.stream.IntStream;

/** Rounding and the elementary functions, from the four operators, so that their bits depend on no platform's library. */
final class Elementary {
    /** Floats near this are whole numbers, so adding it rounds, and leaves the result in the low bits. */
    private static final float ROUNDER = 0x1.8p23f;

    private static final float INFINITY = Float.POSITIVE_INFINITY;

    /** Past this, the roundings of repeated multiplication would add up to more than those of the general way. */
    private static final int MOST_FACTORS = 8;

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

    /** Splits x into 2ⁿ·(1 + f) with 1 + f between √½ and √2, and sums ln(1 + f) = 2·atanh(f / (2 + f)). */
    static Scalar log(Scalar x) {
        Mask subnormal = x.lessThan(Float.MIN_NORMAL);
        int rootHalf = Float.floatToRawIntBits((float) Math.sqrt(0.5));
        Bits bits = subnormal.select(x.mul(0x1p23f), x).raw().add(Float.floatToRawIntBits(1) - rootHalf);
        Scalar doublings = bits.shiftRight(23).toScalar().sub(subnormal.select(127 + 23, 127));
        Scalar f = bits.and(0x7fffff).add(rootHalf).raw().sub(1);
        Scalar s = f.div(f.add(2));
        Scalar tail = s.squared().mul(polynomial(s.squared(), 4, k -> 2.0 / (2 * k + 3)));
        // 2s is f − s·f. Written so, the largest term is exact and only the correction is rounded.
        Scalar rest = f.sub(s.mul(f.sub(tail)));
        Scalar finite = addPeriods(rest, doublings, StrictMath.log(2));
        return x.greaterThan(0)
                .select(x.lessThan(INFINITY).select(finite, x), x.equalTo(0).select(-INFINITY, Float.NaN));
    }

    static Scalar pow(Scalar x, Scalar y) {
        // Squaring half the exponential reaches the subnormals and infinity, short of which exp itself stops.
        Scalar size = exp(log(x.abs()).mul(y).mul(0.5f)).squared();
        Mask whole = floor(y).equalTo(y);
        Mask odd = whole.and(floor(y.mul(0.5f)).mul(2).lessThan(y));
        Mask complex = x.lessThan(0).and(x.greaterThan(-INFINITY)).and(whole.not());
        Scalar real = complex.select(Scalar.of(Float.NaN), odd.select(timesSignOf(size, x), size));
        return y.equalTo(0).select(Scalar.of(1), real);
    }

    static Scalar pow(Scalar x, float y) {
        if (y != Math.rint(y) || Math.abs(y) > MOST_FACTORS) {
            return pow(x, Scalar.of(y));
        }
        return y == 0
                ? Scalar.of(1)
                : y > 0 ? product(x, (int) y) : Scalar.of(1).div(product(x, (int) -y));
    }

    private static Scalar product(Scalar x, int factors) {
        if (factors == 1) {
            return x;
        }
        Scalar even = product(x, factors / 2).squared();
        return factors % 2 == 0 ? even : even.mul(x);
    }

    /** Folds the point into the first eighth of a turn, sums the series about 0 or π/4, whichever is nearer, and unfolds. */
    static Scalar atan2(Scalar y, Scalar x) {
        Mask steep = x.abs().lessThan(y.abs());
        Scalar lesser = steep.select(x.abs(), y.abs());
        Scalar greater = steep.select(y.abs(), x.abs());
        // Two zeros or two infinities have no quotient, but they have an angle.
        Scalar slope = lesser.equalTo(greater).select(greater.equalTo(0).select(0, 1), lesser.div(greater));
        Mask diagonal = slope.greaterThan((float) (Math.sqrt(2) - 1));
        Scalar t = diagonal.select(slope.sub(1).div(slope.add(1)), slope);
        Scalar rest = t.sub(t.mul(t.squared()).mul(polynomial(t.squared().negate(), 8, k -> 1.0 / (2 * k + 3))));
        Mask behind = timesSignOf(Scalar.of(1), x).lessThan(0);
        Scalar eighths = diagonal.select(1, 0);
        eighths = steep.select(Scalar.of(2).sub(eighths), eighths);
        eighths = behind.select(Scalar.of(4).sub(eighths), eighths);
        rest = steep.select(rest.negate(), rest);
        return timesSignOf(addPeriods(behind.select(rest.negate(), rest), eighths, Math.PI / 4), y);
    }

    /** Works with a positive divisor, since mod(x, −d) is −mod(−x, d). */
    static Scalar mod(Scalar dividend, Scalar divisor) {
        Scalar x = timesSignOf(dividend, divisor);
        Scalar d = divisor.abs();
        Scalar n = floor(x.div(d));
        Scalar rest = n.equalTo(0).select(x, x.sub(n.mul(d)).sub(errorOfProduct(n, d)));
        // The quotient may have been rounded across a whole number.
        rest = rest.lessThan(0).select(rest.add(d), rest.atLeast(d).select(rest.sub(d), rest));
        Scalar within = rest.greaterThan(0).and(rest.lessThan(d)).select(rest, Scalar.of(0));
        return x.abs()
                .lessThan(INFINITY)
                .and(d.greaterThan(0))
                .select(timesSignOf(within, divisor), Scalar.of(Float.NaN));
    }

    /** Returns what rounding takes from a·b, from halves of twelve bits whose products are exact (Dekker). */
    private static Scalar errorOfProduct(Scalar a, Scalar b) {
        Scalar aHigh = a.raw().and(~0xfff).raw();
        Scalar bHigh = b.raw().and(~0xfff).raw();
        Scalar aLow = a.sub(aHigh);
        Scalar bLow = b.sub(bHigh);
        return aHigh.mul(bHigh)
                .sub(a.mul(b))
                .add(aHigh.mul(bLow))
                .add(aLow.mul(bHigh))
                .add(aLow.mul(bLow));
    }

    /** Negates the value where the other has its sign bit set, as −0 does. */
    private static Scalar timesSignOf(Scalar value, Scalar other) {
        return value.raw().xor(other.raw().and(Integer.MIN_VALUE)).raw();
    }

    private static Scalar nearest(Scalar x) {
        return x.add(ROUNDER).sub(ROUNDER);
    }

    /** Returns x − n·period, with the period in two parts so that the larger product is exact (Cody and Waite). */
    private static Scalar reduce(Scalar x, Scalar n, double period) {
        float coarse = coarse(period);
        return x.sub(n.mul(coarse)).sub(n.mul((float) (period - coarse)));
    }

    /** Returns x + n·period in the same two parts, adding the larger last. */
    private static Scalar addPeriods(Scalar x, Scalar n, double period) {
        float coarse = coarse(period);
        return x.add(n.mul((float) (period - coarse))).add(n.mul(coarse));
    }

    private static float coarse(double period) {
        return (float) (Math.rint(period * 256) / 256);
    }

    /** Sums xᵏ / (first + k·stride)!. */
    private static Scalar series(Scalar x, int first, int stride, int terms) {
        return polynomial(x, terms, k -> inverseFactorial(first + k * stride));
    }

    /** Sums coefficient(k)·xᵏ by Horner's rule. */
    private static Scalar polynomial(Scalar x, int terms, IntToDoubleFunction coefficient) {
        Scalar sum = Scalar.of((float) coefficient.applyAsDouble(terms - 1));
        for (int k = terms - 2; k >= 0; k--) {
            sum = sum.mul(x).add((float) coefficient.applyAsDouble(k));
        }
        return sum;
    }

    private static float inverseFactorial(int n) {
        return 1f / IntStream.rangeClosed(1, n).reduce(1, Math::multiplyExact);
    }
}
