package dev.tsubu.engine.internal.search;

import dev.tsubu.engine.internal.compile.Scratch;
import java.util.Arrays;

/** One thread's means to list, for each vector of sorted particles, the others that may be within reach of any of them. */
final class Visitor {
    /** The most others in one call of a loop. */
    private static final int LIST = 4096;

    /** Slots are listed so many at a time, even past the end of their run, since a copy of one length has no branch to mispredict. */
    static final int STRIDE = 32;

    private final SpatialOrder own;
    private final SpatialOrder others;
    private final Cells cells;
    private final Reaches reaches;
    private final Scratch scratch;
    private final int[] list = new int[LIST];

    /** The strips of others that are near the one of its own that it is in, for spans that it was last asked for. */
    private int[] near = new int[9];

    private int nearCount;
    private int nearOf;
    private long nearSpanY;
    private long nearSpanZ;

    Visitor(SpatialOrder own, SpatialOrder others, Cells cells, Reaches reaches, Scratch scratch) {
        this.own = own;
        this.others = others;
        this.cells = cells;
        this.reaches = reaches;
        this.scratch = scratch;
    }

    /**
     * Runs a loop for the particles in some slots.
     *
     * @param slots holds i at i, for each slot of the others and a {@link #STRIDE} more
     */
    void visit(PairLoop loop, int from, int to, int[] slots) {
        int lanes = loop.lanes();
        int[] particles = own.particles;
        int[] x = own.strips.cells[0];
        nearOf = -1;
        for (int first = from, strip = own.strips.at(from); first < to; ) {
            if (particles[first] < 0) {
                first++;
                continue;
            }
            while (own.strips.start(strip + 1) <= first) {
                strip++;
            }
            int end = Math.min(Math.min(to, first + lanes), own.strips.start(strip + 1));
            while (particles[end - 1] < 0 || (end - 1 > first && x[end - 1] == Cells.NOWHERE)) {
                end--;
            }
            loop.begin(scratch);
            if (x[first] != Cells.NOWHERE) {
                visitVector(loop, strip, first, end, slots);
            }
            loop.end(scratch, first, end - first);
            first = end;
        }
    }

    private void visitVector(PairLoop loop, int strip, int first, int end, int[] slots) {
        float reach = longestReach(first, end);
        findNear(strip, cells.span(1, reach), cells.span(2, reach));
        long span = cells.span(0, reach);
        long low = own.strips.cells[0][first] - span;
        long high = Math.min(Cells.NOWHERE, own.strips.cells[0][end - 1] + span + 1);
        int listed = 0;
        for (int i = 0; i < nearCount; i++) {
            int to = others.strips.firstFrom(near[i], high);
            for (int from = others.strips.firstFrom(near[i], low); from < to; ) {
                int taken = Math.min(to - from, STRIDE);
                System.arraycopy(slots, from, list, listed, STRIDE);
                from += taken;
                listed += taken;
                if (listed > LIST - STRIDE) {
                    loop.run(first, list, listed, scratch);
                    listed = 0;
                }
            }
        }
        loop.run(first, list, listed, scratch);
    }

    private float longestReach(int first, int end) {
        float[] byRow = reaches.byRow;
        if (byRow == null) {
            return reaches.longest;
        }
        float longest = 0;
        for (int slot = first; slot < end; slot++) {
            int row = own.particles[slot];
            longest = row >= 0 && byRow[row] > longest ? byRow[row] : longest;
        }
        return longest;
    }

    /** It skips from one strip that has points to the next, so a long reach over empty space costs nothing. */
    private void findNear(int strip, long spanY, long spanZ) {
        if (strip == nearOf && spanY == nearSpanY && spanZ == nearSpanZ) {
            return;
        }
        nearOf = strip;
        nearSpanY = spanY;
        nearSpanZ = spanZ;
        nearCount = 0;
        long y = own.strips.y(strip);
        long z = own.strips.z(strip);
        long lastY = Math.min(Cells.NOWHERE - 1, y + spanY);
        long lastZ = y == Cells.NOWHERE || z == Cells.NOWHERE ? Long.MIN_VALUE : Math.min(Cells.NOWHERE - 1, z + spanZ);
        Strips strips = others.strips;
        for (int at = strips.seek(0, y - spanY, z - spanZ); at < strips.count && strips.z(at) <= lastZ; ) {
            if (strips.y(at) < y - spanY || strips.y(at) > lastY) {
                at = strips.seek(at + 1, y - spanY, strips.z(at) + (strips.y(at) > lastY ? 1L : 0));
            } else {
                near = nearCount < near.length ? near : Arrays.copyOf(near, 2 * nearCount);
                near[nearCount++] = at++;
            }
        }
    }
}
