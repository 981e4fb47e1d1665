package dev.tsubu.engine.internal.compile;

import java.util.Arrays;

/** One thread's arrays for what passes between the pieces of a program, a block at a time. */
public final class Scratch {
    /** Names one of the arrays in an expression, as a column names one of a table's. */
    record Slot(int index) {}

    static final Slot FLAGS = new Slot(0);

    public static final int SHIFTS = 4;

    /** The distances from a row to its {@link Shifted} places. */
    public final int[] shifts = new int[SHIFTS];

    /** The vectors that need the rare part of a program: first as a 0 or 1 for each, then as their first rows. */
    final int[] list = new int[Program.BLOCK];

    float[][] slots = new float[0][];

    /** The expression's flag for each row of the block just run. */
    public float[] flags() {
        return slots[FLAGS.index];
    }

    /** Turns the list from its first form into its second. */
    void gatherList(int listed, int from, int width) {
        for (int vector = 0, found = 0; found < listed; vector++) {
            int mark = list[vector];
            list[found] = from + vector * width;
            found += mark;
        }
    }

    void reserve(int count) {
        int had = slots.length;
        if (had < count) {
            slots = Arrays.copyOf(slots, count);
            for (int slot = had; slot < count; slot++) {
                slots[slot] = new float[Program.BLOCK];
            }
        }
    }
}
