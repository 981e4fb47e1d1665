package dev.tsubu.systems.internal.matter;

import java.util.Arrays;

/** Grows the solvers' arrays seldom enough that a running scene makes no garbage. */
public final class Room {
    private Room() {}

    /** Returns the array, or a longer copy if it is shorter than this. */
    public static int[] of(int[] array, int length) {
        return array.length >= length ? array : Arrays.copyOf(array, grown(length));
    }

    public static float[] of(float[] array, int length) {
        return array.length >= length ? array : Arrays.copyOf(array, grown(length));
    }

    private static int grown(int length) {
        return (int) Math.min(Integer.MAX_VALUE - 8, length * 3L / 2);
    }
}
