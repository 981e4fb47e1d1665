package dev.tsubu.systems.collide;

import java.util.Arrays;

/** An array of floats that grows at its end, and keeps its room when it is cut short. */
final class Floats {
    float[] values = new float[16];
    int size;

    /** Adds room for so many values, which may hold anything, and returns where it starts. */
    int append(int count) {
        int start = size;
        size = Math.addExact(size, count);
        if (size > values.length) {
            values = Arrays.copyOf(values, (int) Math.min(Integer.MAX_VALUE - 8, size + size / 2L));
        }
        return start;
    }

    /** Adds these values, and returns where they start. */
    int add(float... added) {
        int start = append(added.length);
        System.arraycopy(added, 0, values, start, added.length);
        return start;
    }

    void setBits(int index, int bits) {
        values[index] = Float.intBitsToFloat(bits);
    }

    int bits(int index) {
        return Float.floatToRawIntBits(values[index]);
    }
}
