package dev.tsubu.systems.grid;

import dev.tsubu.engine.Periodic;
import dev.tsubu.engine.state.Stored;
import org.jspecify.annotations.Nullable;

/**
 * How space repeats along one axis of a {@link NeighbourGrid}.
 *
 * @param length 0 where it does not
 */
@Stored("grid period")
record Period(
        @Stored("centre") float centre, @Stored("length") float length) {
    static final Period NONE = new Period(0, 0);

    static Period of(@Nullable Periodic box, int axis) {
        return box == null
                ? NONE
                : new Period(box.boxCentre().get(axis), box.boxSize().get(axis));
    }

    /** Moves a coordinate into the box. */
    float fold(float coordinate) {
        return length == 0 || Math.abs(coordinate - centre) <= length / 2
                ? coordinate
                : (float) (centre + Math.IEEEremainder((double) coordinate - centre, length));
    }

    /** More than a coordinate is rounded by when it is moved across the box. */
    float slack() {
        return length == 0 ? 0 : 4 * Math.ulp(Math.abs(centre) + length);
    }

    /** Returns the move across the box to the image of a folded coordinate that also has points within a radius, or 0. */
    float shift(float coordinate, float radius) {
        if (Math.abs(coordinate - centre) + radius + slack() < length / 2) {
            return 0;
        }
        return coordinate > centre ? -length : length;
    }

    /** Whether a point at this offset is nearer to the image that is so far away than to the place itself. */
    static boolean isAcross(float offset, float shift) {
        return shift > 0 ? offset >= shift / 2 : shift < 0 && offset <= shift / 2;
    }
}
