package dev.tsubu.engine.internal.search;

import dev.tsubu.engine.internal.compile.Vectors;
import dev.tsubu.engine.internal.entity.GroupState;
import dev.tsubu.engine.internal.work.Workers;
import java.util.Arrays;
import java.util.List;

/**
 * {@link Points} sorted by strip and then along x. A place in that order is a slot. Points in one cell stay in the order of
 * their rows, so the order depends on the positions alone.
 */
final class SpatialOrder {
    private static final int COST = 40;

    final Points points;
    final Strips strips;

    /** For each axis, by slot. */
    final float[][] places;

    /** By slot: the particle, or for an image its complement. */
    int[] particles = new int[0];

    private final Cells cells;
    private final Workers workers;
    private final RadixSort sort;
    private final Workers.Job locating = (chunk, worker) -> locate(chunk);
    private final Workers.Job keying = (chunk, worker) -> key(chunk);
    private final Workers.Job arranging = (chunk, worker) -> arrange(chunk);

    /** For each axis, by point. */
    private final int[][] cellsOf;

    /** For each chunk and axis, its least cell and its greatest. */
    private int[] bounds = new int[0];

    private final int[] least = new int[3];
    private final int[] bits = new int[3];

    /** A key in the upper half, and a point in the lower. */
    private long[] items = new long[0];

    // The axes that the key is being made of.
    private int firstAxis;
    private int endAxis;

    SpatialOrder(List<GroupState> groups, Cells cells, Workers workers) {
        this.cells = cells;
        this.workers = workers;
        points = new Points(groups, cells, workers);
        strips = new Strips(cells.dimensions, workers);
        sort = new RadixSort(workers);
        places = new float[cells.dimensions][0];
        cellsOf = new int[cells.dimensions][0];
    }

    int count() {
        return points.count;
    }

    /** The length of an array that holds something for each slot. */
    int room() {
        return particles.length;
    }

    /** Sorts the groups' particles as they are now. Only those that are to be searched need images. */
    void update(boolean searched) {
        points.collect(searched);
        reserve();
        int chunks = Points.chunks(count());
        long cost = (long) count() * COST;
        workers.run(locating, chunks, cost);
        findBounds(chunks);
        // A key takes as many axes as fit in it, which is all of them unless some particles are very far apart.
        for (firstAxis = 0; firstAxis < cells.dimensions; firstAxis = endAxis) {
            int width = 0;
            for (endAxis = firstAxis; endAxis < cells.dimensions && width + bits[endAxis] <= Integer.SIZE; endAxis++) {
                width += bits[endAxis];
            }
            workers.run(keying, chunks, cost);
            items = sort.sort(items, count(), width);
        }
        workers.run(arranging, chunks, cost);
        strips.find(count(), searched);
    }

    private void reserve() {
        if (room() < count() + Vectors.MAX_WIDTH) {
            int room = Points.roomFor(count());
            items = new long[room];
            bounds = new int[6 * Points.chunks(room)];
            Arrays.setAll(places, axis -> new float[room]);
            Arrays.setAll(cellsOf, axis -> new int[room]);
            strips.reserve(room);
            particles = new int[room];
        }
    }

    private void locate(int chunk) {
        int from = chunk * Points.CHUNK;
        int to = Math.min(count(), from + Points.CHUNK);
        for (int axis = 0; axis < cells.dimensions; axis++) {
            int[] cell = cellsOf[axis];
            cells.locate(axis, points.places[axis], cell, from, to);
            int low = Integer.MAX_VALUE;
            int high = Integer.MIN_VALUE;
            for (int point = from; point < to; point++) {

                low = Math.min(low, cell[point]);
                high = Math.max(high, cell[point]);
            }
            bounds[6 * chunk + 2 * axis] = low;
            bounds[6 * chunk + 2 * axis + 1] = high;
        }
    }

    private void findBounds(int chunks) {
        for (int axis = 0; axis < cells.dimensions; axis++) {
            int low = Integer.MAX_VALUE;
            int high = Integer.MIN_VALUE;
            for (int chunk = 0; chunk < chunks; chunk++) {
                low = Math.min(low, bounds[6 * chunk + 2 * axis]);
                high = Math.max(high, bounds[6 * chunk + 2 * axis + 1]);
            }
            least[axis] = low;
            bits[axis] = Integer.SIZE - Integer.numberOfLeadingZeros(high - low);
        }
    }

    private void key(int chunk) {
        long[] all = items;
        int from = chunk * Points.CHUNK;
        int to = Math.min(count(), from + Points.CHUNK);
        for (int i = from; i < to; i++) {
            all[i] = firstAxis == 0 ? i : (int) all[i];
        }
        for (int axis = firstAxis, shift = Integer.SIZE; axis < endAxis; shift += bits[axis++]) {
            int[] cell = cellsOf[axis];
            int low = least[axis];
            for (int i = from; i < to; i++) {
                all[i] |= Integer.toUnsignedLong(cell[(int) all[i]] - low) << shift;
            }
        }
    }

    private void arrange(int chunk) {
        long[] all = items;
        int from = chunk * Points.CHUNK;
        int to = Math.min(count(), from + Points.CHUNK);
        for (int axis = 0, shift = Integer.SIZE; axis < cells.dimensions; shift += bits[axis++]) {
            float[] unsorted = points.places[axis];
            float[] sorted = places[axis];
            int[] cell = strips.cells[axis];
            for (int slot = from; slot < to; slot++) {
                sorted[slot] = unsorted[(int) all[slot]];
            }
            if (bits[0] + bits[1] + bits[2] <= Integer.SIZE) {
                unpack(all, shift, (int) ((1L << bits[axis]) - 1), least[axis], cell, from, to);
            } else {
                for (int slot = from; slot < to; slot++) {
                    cell[slot] = cellsOf[axis][(int) all[slot]];
                }
            }
        }
        for (int slot = from, real = points.particles(); slot < to; slot++) {
            int point = (int) all[slot];
            particles[slot] = point < real ? point : ~points.particleOf(point);
        }
    }

    private static void unpack(long[] items, int shift, int mask, int least, int[] cells, int from, int to) {
        for (int slot = from; slot < to; slot++) {
            cells[slot] = ((int) (items[slot] >>> shift) & mask) + least;
        }
    }
}
