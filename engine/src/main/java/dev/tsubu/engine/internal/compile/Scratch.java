package dev.tsubu.engine.internal.compile;

import java.util.Arrays;
import java.util.Map;
import java.util.WeakHashMap;

/** One thread's arrays for what passes between the pieces of a program, a block at a time. */
public final class Scratch {
    /** Names one of the arrays in an expression, as a column names one of a table's. */
    record Slot(int index) {}

    static final Slot FLAGS = new Slot(0);

    public static final int SHIFTS = 4;

    /** The distances from a row to its {@link Shifted} places. */
    public final int[] shifts = new int[SHIFTS];

    /** For each vector of a block, 1 if it needs the rare part of a program, else 0. */
    final int[] marks = new int[Program.BLOCK];

    // The first row of each marked vector, for vector kernels, and all their rows, for scalar ones.
    final int[] vectors = new int[Program.BLOCK];
    final int[] rows = new int[Program.BLOCK];
    int vectorCount;
    int listedWidth;
    int rowCount;

    float[][] slots = new float[0][];

    /** The object with which this thread runs each script. */
    final Map<Script, ScriptKernel> kernels = new WeakHashMap<>();

    /** The number of the worker whose it is. */
    final int worker;

    public Scratch() {
        this(0);
    }

    public Scratch(int worker) {
        this.worker = worker;
    }

    /** The array that a value is stored to, if it is a store to scratch. */
    float[] arrayOf(Value value) {
        return slots[value.payload instanceof Slot slot ? slot.index : FLAGS.index];
    }

    /** The expression's flag for each row of the block just run. */
    public float[] flags() {
        return slots[FLAGS.index];
    }

    /** The totals of a loop over others, each {@link Vectors#MAX_WIDTH} after the last. Such a loop has no flags. */
    public float[] totals() {
        reserve(1);
        return flags();
    }

    void listVectors(int marked, int from, int width) {
        vectorCount = marked;
        listedWidth = width;
        for (int vector = 0, found = 0; found < marked; found += marks[vector++]) {
            vectors[found] = from + vector * width;
        }
    }

    /** Lists the rows of the listed vectors, short of the block's end. */
    void listRows(int to) {
        rowCount = 0;
        for (int i = 0; i < vectorCount; i++) {
            for (int row = vectors[i]; row < Math.min(to, vectors[i] + listedWidth); row++) {
                rows[rowCount++] = row;
            }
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
