package dev.tsubu.systems.curve;

import dev.tsubu.engine.formula.Bits;
import dev.tsubu.engine.formula.Scalar;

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
        Bits draws = seed.add(use * 0x9e3779b9).hash();
        Scalar bottom = low.at(draws.shiftLeft(16));
        Scalar top = high.at(draws);
        return low.equals(Span.ZERO)
                ? top.mul(curve.at(time))
                : bottom.add((relative ? top : top.sub(bottom)).mul(curve.at(time)));
    }

    /** Returns the furthest from zero that it can be. */
    public float reach() {
        float most = 0;
        for (int key = 0; key < curve.values().size(); key++) {
            for (int corner = 0; corner < 4; corner++) {
                most = Math.max(
                        most,
                        Math.abs(between(
                                low.at(corner & 1),
                                high.at(corner >> 1),
                                curve.values().get(key))));
            }
        }
        return most;
    }

    private float between(float bottom, float top, float height) {
        return bottom + (relative ? top : top - bottom) * height;
    }
}
