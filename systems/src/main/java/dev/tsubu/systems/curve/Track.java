package dev.tsubu.systems.curve;

import dev.tsubu.engine.formula.Bits;
import dev.tsubu.engine.formula.Scalar;
import dev.tsubu.engine.random.Mixer;
import dev.tsubu.engine.state.Stored;

/**
 * A value that varies by chance and over time. Two values are drawn once, and the curve moves between them: it gives the
 * low one at height 0 and the high one at height 1.
 *
 * <pre>{@code
 * Track.of(0, 1, 0)                    // up and down again
 * Track.between(2, 3)                  // a random constant
 * Track.between(2, 3).times(Curve.of(1, 0))  // a random start, falling to nothing
 * }</pre>
 *
 * @param relative whether the high value counts from the low one
 */
@Stored(value = "track", form = Stored.Form.VALUE)
public record Track(Span low, Span high, boolean relative, Curve curve) {
    public static final Track ZERO = between(0, 0);
    public static final Track ONE = between(1, 1);

    /** Goes through evenly spaced values. */
    public static Track of(float... values) {
        return ONE.times(Curve.of(values));
    }

    public static Track between(float least, float greatest) {
        return new Track(Span.ZERO, new Span(least, greatest), false, Curve.of(1));
    }

    /** Replaces the curve. */
    public Track times(Curve heights) {
        return new Track(low, high, relative, heights);
    }

    /** Returns the value at a time from 0 to 1, for two draws from 0 to 1. */
    public float at(float time, float lowDraw, float highDraw) {
        return between(low.at(lowDraw), high.at(highDraw), curve.at(time));
    }

    /** The same in a formula, with both draws taken from a seed. Each use of one seed needs a number of its own. */
    public Scalar at(Scalar time, Bits seed, int use) {
        Scalar rise = rise(seed, use).mul(curve.at(time));
        return low.equals(Span.ZERO) ? rise : low.at(draw(seed, 2 * use)).add(rise);
    }

    /** Returns how much it changes from one time to another. */
    public Scalar change(Scalar from, Scalar to, Bits seed, int use) {
        return rise(seed, use).mul(curve.at(to).sub(curve.at(from)));
    }

    private Scalar rise(Bits seed, int use) {
        Scalar top = high.at(draw(seed, 2 * use + 1));
        return relative || low.equals(Span.ZERO) ? top : top.sub(low.at(draw(seed, 2 * use)));
    }

    /** All the draws from a seed share one hash, and differ by an odd multiplier. */
    private static Bits draw(Bits seed, int number) {
        return seed.hash().mul((int) Mixer.mix(number, 0) | 1);
    }

    /** Returns the furthest from zero that it can be. */
    public float reach() {
        return Math.max(furthest(1), furthest(-1));
    }

    /** Whether it can be below zero, and never above. */
    public boolean isNegative() {
        return furthest(-1) > 0 && furthest(1) == 0;
    }

    /** Returns how far it can go to the side of zero that has this sign. */
    private float furthest(int sign) {
        float most = 0;
        for (int key = 0; key < curve.values().size(); key++) {
            float height = curve.values().get(key);
            for (int corner = 0; corner < 4; corner++) {
                most = Math.max(most, sign * between(low.at(corner & 1), high.at(corner >> 1), height));
            }
        }
        return most;
    }

    private float between(float bottom, float top, float height) {
        return bottom + (relative ? top : top - bottom) * height;
    }
}
