package dev.tsubu.render;

import java.util.Arrays;

/** Sorts longs by their high halves, in time that is linear in their number. Their low halves must rise to begin with. */
final class RadixSort {
    /** So many keys, and as many spare places, stay in the cache. */
    private static final int CACHED = 150_000;

    private static final int FEW = 48;
    private static final int DIGIT = 11;

    /** The bits by which a longer run is first divided. With more places to write to, memory could not keep up. */
    private static final int DIVIDING = 7;

    private final int[] ends = new int[1 << DIGIT];
    private long[] spare = new long[0];

    void sort(long[] keys, int count) {
        spare = spare.length < keys.length ? new long[keys.length] : spare;
        sort(keys, 0, count);
    }

    private void sort(long[] keys, int from, int to) {
        if (to - from <= FEW) {
            Arrays.sort(keys, from, to);
            return;
        }
        int least = Integer.MAX_VALUE;
        int most = Integer.MIN_VALUE;
        for (int i = from; i < to; i++) {
            least = Math.min(least, high(keys[i]));
            most = Math.max(most, high(keys[i]));
        }
        int bits = Integer.SIZE - Integer.numberOfLeadingZeros(most - least);
        if (to - from > CACHED && bits > DIGIT) {
            distribute(keys, spare, from, to, least, bits - DIVIDING, DIVIDING);
            int start = from;
            for (int end : Arrays.copyOf(ends, 1 << DIVIDING)) {
                System.arraycopy(spare, start, keys, start, end - start);
                sort(keys, start, end);
                start = end;
            }
        } else if (bits > 0) {
            int passes = (bits + DIGIT - 1) / DIGIT;
            int digit = (bits + passes - 1) / passes;
            for (int pass = 0; pass < passes; pass++) {
                distribute(
                        pass % 2 == 0 ? keys : spare,
                        pass % 2 == 0 ? spare : keys,
                        from,
                        to,
                        least,
                        pass * digit,
                        digit);
            }
            if (passes % 2 == 1) {
                System.arraycopy(spare, from, keys, from, to - from);
            }
        }
    }

    /** Copies in the order of one digit of the excess over the least, and leaves where each digit's keys end. */
    private void distribute(long[] source, long[] target, int from, int to, int least, int shift, int bits) {
        int mask = (1 << bits) - 1;
        int[] next = ends;
        Arrays.fill(next, 0, mask + 1, 0);
        for (int i = from; i < to; i++) {
            next[((high(source[i]) - least) >>> shift) & mask]++;
        }
        for (int digit = 0, start = from; digit <= mask; digit++) {
            int count = next[digit];
            next[digit] = start;
            start += count;
        }
        for (int i = from; i < to; i++) {
            target[next[((high(source[i]) - least) >>> shift) & mask]++] = source[i];
        }
    }

    private static int high(long key) {
        return (int) (key >> Integer.SIZE);
    }
}
