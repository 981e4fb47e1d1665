package dev.tsubu.engine.internal.search;

import dev.tsubu.engine.internal.work.Workers;
import java.util.Arrays;

/** The strips of a {@link SpatialOrder} that hold any point, and where each cell begins in them. */
final class Strips {
    /** Strips in a task. */
    private static final int CHUNK = 16;

    private static final int COST = 20;

    private static final int FEW = 4;

    /** For each axis, the cell of each slot. */
    final int[][] cells;

    int count;

    private final Workers workers;
    private final Workers.Job indexing = (chunk, worker) -> index(chunk);

    /** For each strip: its z and y, which rise from one to the next. */
    private long[] keys = new long[0];

    /** Where each begins, and then where the last ends. */
    private int[] starts = new int[1];

    /**
     * A strip has two buckets for each of its slots, and here is where each begins. A bucket is one cell or, in a strip that is
     * long and thin, a power of two of them.
     */
    private int[] buckets = new int[0];

    private byte[] shifts = new byte[0];

    Strips(int dimensions, Workers workers) {
        this.workers = workers;
        cells = new int[dimensions][0];
    }

    static long key(long y, long z) {
        return (clamp(z) << 32) + clamp(y);
    }

    private static long clamp(long cell) {
        return Math.max(-Cells.NOWHERE, Math.min(Cells.NOWHERE, cell));
    }

    void reserve(int slots) {
        Arrays.setAll(cells, axis -> new int[slots]);
        buckets = new int[Math.multiplyExact(2, slots)];
    }

    void find(int slots, boolean indexed) {
        int[] y = cells[1];
        int[] z = cells[cells.length - 1];
        count = 0;
        for (int slot = 0; slot < slots; slot = endOfStrip(slot, slots, y, z)) {
            if (count == keys.length) {
                keys = Arrays.copyOf(keys, 2 * Points.roomFor(count));
                starts = Arrays.copyOf(starts, keys.length + 1);
                shifts = new byte[keys.length];
            }
            keys[count] = key(y[slot], cells.length == 3 ? z[slot] : 0);
            starts[count++] = slot;
        }
        starts[count] = slots;
        workers.run(indexing, indexed ? (count + CHUNK - 1) / CHUNK : 0, (long) slots * COST);
    }

    /** Gallops, since a strip may have one slot or thousands. */
    private static int endOfStrip(int first, int slots, int[] y, int[] z) {
        int last = first;
        for (int stride = 1; stride > 0; ) {
            int next = last + stride;
            boolean within = next < slots && next > 0 && y[next] == y[first] && z[next] == z[first];
            last = within ? next : last;
            stride = within ? 2 * stride : stride / 2;
        }
        return last + 1;
    }

    private void index(int chunk) {
        int[] x = cells[0];
        for (int strip = chunk * CHUNK; strip < Math.min(count, (chunk + 1) * CHUNK); strip++) {
            int from = starts[strip];
            int to = starts[strip + 1];
            long length = (long) x[to - 1] - x[from];
            int shift = 0;
            while ((length >> shift) >= 2L * (to - from) - 1) {
                shift++;
            }
            shifts[strip] = (byte) shift;
            int last = 2 * from + (int) (length >> shift) + 1;
            Arrays.fill(buckets, 2 * from, last + 1, to);
            for (int slot = to - 1; slot >= from; slot--) {
                buckets[2 * from + (int) (((long) x[slot] - x[from]) >> shift)] = slot;
            }
            for (int bucket = last - 1; bucket >= 2 * from; bucket--) {
                buckets[bucket] = Math.min(buckets[bucket], buckets[bucket + 1]);
            }
        }
    }

    int start(int strip) {
        return starts[strip];
    }

    int y(int strip) {
        return (int) keys[strip];
    }

    int z(int strip) {
        return (int) ((keys[strip] - y(strip)) >> 32);
    }

    /** Returns the strip that a slot is in. */
    int at(int slot) {
        int found = Arrays.binarySearch(starts, 0, count, slot);
        return found >= 0 ? found : -found - 2;
    }

    /** Returns the first strip, from this one on, that is at these cells or after them. */
    int seek(int from, long y, long z) {
        int found = Arrays.binarySearch(keys, from, count, key(y, z));
        return found >= 0 ? found : -found - 1;
    }

    /** Returns the first slot of a strip that is in this cell along x or a later one. */
    int firstFrom(int strip, long cell) {
        int[] x = cells[0];
        int from = starts[strip];
        int to = starts[strip + 1];
        if (cell <= x[from] || cell > x[to - 1]) {
            return cell <= x[from] ? from : to;
        }
        int bucket = 2 * from + (int) ((cell - x[from]) >> shifts[strip]);
        return shifts[strip] == 0 ? buckets[bucket] : firstIn(bucket, cell, to);
    }

    private int firstIn(int bucket, long cell, int to) {
        int[] x = cells[0];
        int low = buckets[bucket];
        for (int high = buckets[bucket + 1]; high - low > FEW; ) {
            int middle = (low + high) >>> 1;
            int before = (int) ((x[middle] - cell) >> 63);
            low += (middle + 1 - low) & before;
            high += (middle - high) & ~before;
        }
        // The last few are counted, since no branch on them could be predicted.
        int found = low;
        for (int i = 0; i < FEW; i++) {
            found += (int) ((x[Math.min(low + i, to - 1)] - cell) >>> 63);
        }
        return found;
    }
}
