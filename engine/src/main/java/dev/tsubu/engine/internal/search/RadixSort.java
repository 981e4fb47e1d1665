package dev.tsubu.engine.internal.search;

import dev.tsubu.engine.internal.work.Workers;
import java.util.Arrays;

/** Sorts longs by some low bits of their upper halves, on all threads. Equal ones keep their order. */
final class RadixSort {
    private static final int WIDEST_DIGIT = 11;
    private static final int LEAST_PART = 8192;
    private static final int COST = 40;

    private final Workers workers;
    private final Workers.Job counting = (part, worker) -> count(part);
    private final Workers.Job dealing = (part, worker) -> deal(part);

    /** For each part: how many of its items have each digit, and then where the next of them goes. */
    private int[][] places = new int[0][];

    private long[] items = new long[0];
    private long[] spare = new long[0];
    private int count;
    private int parts;
    private int shift;
    private int mask;

    RadixSort(Workers workers) {
        this.workers = workers;
    }

    /** Returns the sorted items, in the same array or another as long. The caller must use only that from then on. */
    long[] sort(long[] unsorted, int length, int bits) {
        items = unsorted;
        count = length;
        spare = spare.length == items.length ? spare : new long[items.length];
        parts = Math.max(1, Math.min(workers.size(), count / LEAST_PART));
        if (places.length < parts) {
            places = new int[parts][1 << WIDEST_DIGIT];
        }
        // A digit with more values than there are items would take longer to count than they do.
        int widest = Math.max(4, Math.min(WIDEST_DIGIT, Integer.SIZE - Integer.numberOfLeadingZeros(count)));
        int passes = (bits + widest - 1) / widest;
        for (int pass = 0; pass < passes; pass++) {
            int digit = (bits + passes - 1) / passes;
            shift = Integer.SIZE + pass * digit;
            mask = (1 << digit) - 1;
            workers.run(counting, parts, (long) count * COST);
            for (int value = 0, next = 0; value <= mask; value++) {
                for (int part = 0; part < parts; part++) {
                    next += places[part][value];
                    places[part][value] = next - places[part][value];
                }
            }
            workers.run(dealing, parts, (long) count * COST);
            long[] sorted = spare;
            spare = items;
            items = sorted;
        }
        return items;
    }

    private int start(int part) {
        return (int) ((long) count * part / parts);
    }

    private void count(int part) {
        int[] counts = places[part];
        long[] from = items;
        int by = shift;
        int digit = mask;
        Arrays.fill(counts, 0, digit + 1, 0);
        for (int i = start(part), end = start(part + 1); i < end; i++) {
            counts[(int) (from[i] >>> by) & digit]++;
        }
    }

    private void deal(int part) {
        int[] next = places[part];
        long[] from = items;
        long[] to = spare;
        int by = shift;
        int digit = mask;
        for (int i = start(part), end = start(part + 1); i < end; i++) {
            long item = from[i];
            to[next[(int) (item >>> by) & digit]++] = item;
        }
    }
}
