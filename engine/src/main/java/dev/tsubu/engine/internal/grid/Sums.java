package dev.tsubu.engine.internal.grid;

import dev.tsubu.engine.internal.compile.SharedTable;
import dev.tsubu.engine.internal.work.Workers;
import java.util.Arrays;
import java.util.stream.Stream;

/**
 * What formulas on the CPU have deposited and the grid has yet to take in. Each worker adds to a copy of its own, as far
 * as memory allows. The sums are integers, so it does not matter which copy got what.
 */
final class Sums implements Workers.Job {
    /** The most sums in all copies together, beyond which workers take turns at one. */
    private static final int BUDGET = 1 << 23;

    private static final int TASK = 1 << 13;

    private final float[] values;
    private final Workers workers;
    private final Copy[] copies;
    private double worth;

    private static final class Copy {
        long[] sums = {};
        boolean used;
    }

    Sums(float[] values, Workers workers) {
        this.values = values;
        this.workers = workers;
        copies = Stream.generate(Copy::new)
                .limit(Math.max(1, Math.min(workers.size(), BUDGET / values.length)))
                .toArray(Copy[]::new);
    }

    void add(float[] places, float[] amounts, int count, int worker) {
        Copy copy = copies[worker % copies.length];
        synchronized (copy) {
            if (copy.sums.length == 0) {
                copy.sums = new long[values.length];
            }
            copy.used = true;
            add(copy.sums, places, amounts, count);
        }
    }

    private static void add(long[] sums, float[] places, float[] amounts, int count) {
        for (int i = 0; i < count; i++) {
            int at = Float.floatToRawIntBits(places[i]);
            float amount = amounts[i];
            if (at >= 0 && at < sums.length) {
                // The signum of NaN becomes 0.
                sums[at] += Math.abs(amount) < (float) SharedTable.LARGEST_DEPOSIT
                        ? (long) Math.rint(amount)
                        : (long) Math.signum(amount) * SharedTable.LARGEST_DEPOSIT;
            }
        }
    }

    boolean isEmpty() {
        return firstUsed() == copies.length;
    }

    private int firstUsed() {
        int first = 0;
        while (first < copies.length && !copies[first].used) {
            first++;
        }
        return first;
    }

    /** Adds each sum, times the worth of a unit, to its value, and starts again from zero. There must be some. */
    void settle(double worthOfUnit) {
        worth = worthOfUnit;
        workers.run(this, (values.length + TASK - 1) / TASK, 20L * values.length);
        for (Copy copy : copies) {
            copy.used = false;
        }
    }

    @Override
    public void run(int task, int worker) {
        int from = task * TASK;
        int to = Math.min(values.length, from + TASK);
        int first = firstUsed();
        long[] total = copies[first].sums;
        for (int other = first + 1; other < copies.length; other++) {
            if (copies[other].used) {
                long[] sums = copies[other].sums;
                for (int i = from; i < to; i++) {
                    total[i] += sums[i];
                }
                Arrays.fill(sums, from, to, 0);
            }
        }
        double factor = worth;
        for (int i = from; i < to; i++) {
            values[i] += (float) ((double) total[i] * factor);
        }
        Arrays.fill(total, from, to, 0);
    }
}
