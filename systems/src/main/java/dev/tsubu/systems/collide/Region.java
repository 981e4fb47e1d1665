package dev.tsubu.systems.collide;

import dev.tsubu.engine.formula.Lookup;
import dev.tsubu.engine.formula.Mask;
import dev.tsubu.engine.formula.Scalar;
import dev.tsubu.engine.formula.Vec;
import java.util.Arrays;
import java.util.stream.Stream;

/** A box along the axes, in a formula. In an array one is six floats: its low corner, and then its high one. */
record Region(Vec low, Vec high) {
    static Region of(Lookup.Line line, int dimensions) {
        return new Region(line.vec(Line.LOW, dimensions), line.vec(Line.HIGH, dimensions));
    }

    /** Returns one that holds all within a margin of a straight path. */
    static Region around(Vec from, Vec to, Scalar margin) {
        // Unlike the lesser and the greater end, this has no branch for a processor to guess.
        Vec middle = from.add(to).mul(0.5f);
        Vec half = to.sub(from).map(move -> move.abs().mul(0.5f).add(margin));
        return new Region(middle.sub(half), middle.add(half));
    }

    Mask overlaps(Region other) {
        return noneIsPositive(low.sub(other.high), other.low.sub(high));
    }

    /** How far a point is outside it, along whichever axis that is furthest. */
    Scalar distanceTo(Vec point) {
        return Faces.greatest(low.sub(point).combine(point.sub(high), Scalar::max));
    }

    Mask holds(Region other) {
        return noneIsPositive(low.sub(other.low), other.high.sub(high));
    }

    /** One comparison of a sum is one branch to guess, where a comparison for each side is four or six. */
    private static Mask noneIsPositive(Vec first, Vec second) {
        return Stream.concat(first.axes().stream(), second.axes().stream())
                .map(gap -> gap.add(gap.abs()))
                .reduce(Scalar::add)
                .orElseThrow()
                .atMost(0);
    }

    /** Makes a box in an array one that overlaps nothing. */
    static void empty(float[] box) {
        Arrays.fill(box, 0, 3, Float.MAX_VALUE);
        Arrays.fill(box, 3, 6, -Float.MAX_VALUE);
    }

    /** Grows a box in an array to hold the one at a place in another. */
    static void include(float[] box, float[] values, int place) {
        for (int axis = 0; axis < 3; axis++) {
            box[axis] = Math.min(box[axis], values[place + axis]);
            box[3 + axis] = Math.max(box[3 + axis], values[place + 3 + axis]);
        }
    }
}
