package dev.tsubu.systems.grid;

import java.util.Arrays;
import java.util.Objects;

/**
 * The points that a {@link NeighbourGrid} found near a place, numbered from 0. It grows to hold them all, and each search
 * replaces the last, so make one outside the loop. One thread may use it at a time.
 */
public final class Found {
    private static final int FIRST_ROOM = 64;

    /** The grid's working list, of points that may be among them. */
    int[] candidates = new int[FIRST_ROOM];

    private int[] items = new int[FIRST_ROOM];
    private float[] offsets = new float[3 * FIRST_ROOM];
    private int count;

    public int count() {
        return count;
    }

    /** Returns a point's item: its row, if the grid was built from a group. */
    public int item(int index) {
        return items[Objects.checkIndex(index, count)];
    }

    /** Returns the way from the place to a point, along axis 0, 1 or 2. Across a periodic box it is the shortest. */
    public float offset(int index, int axis) {
        return offsets[3 * Objects.checkIndex(index, count) + Objects.checkIndex(axis, 3)];
    }

    public float distanceSquared(int index) {
        int at = 3 * Objects.checkIndex(index, count);
        return offsets[at] * offsets[at] + offsets[at + 1] * offsets[at + 1] + offsets[at + 2] * offsets[at + 2];
    }

    void clear() {
        count = 0;
    }

    void add(int item, float x, float y, float z) {
        if (count == items.length) {
            items = Arrays.copyOf(items, 2 * count);
            offsets = Arrays.copyOf(offsets, 6 * count);
        }
        offsets[3 * count] = x;
        offsets[3 * count + 1] = y;
        offsets[3 * count + 2] = z;
        items[count++] = item;
    }

    /** Fills an array, which is shorter than the count, with the nearest items. Of two that are as near the earlier wins. */
    void copyNearest(int[] out) {
        // The bits of floats that are not negative sort as the floats do.
        long[] order = new long[count];
        Arrays.setAll(order, index -> (long) Float.floatToRawIntBits(distanceSquared(index)) << 32 | index);
        Arrays.sort(order);
        Arrays.setAll(out, rank -> items[(int) order[rank]]);
    }
}
