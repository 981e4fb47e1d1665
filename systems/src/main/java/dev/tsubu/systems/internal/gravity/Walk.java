package dev.tsubu.systems.internal.gravity;

import dev.tsubu.systems.internal.matter.Room;

/** One worker's walk of the tree, which parts cells into those far enough from a region to act as a whole, and the rest. */
final class Walk {
    /** The share of a region's greatest radius that counts in the opening angle, since few of its bodies lie so far out. */
    private static final float TYPICAL = 0.5f;

    /** Half a period, less what rounding could hide. */
    private static final float NEARLY_HALF = 0.4999f;

    /** The cells that act as a whole. */
    int[] far = new int[0];

    int farCount;

    /** The cells that are too close, and not worth opening for this region. */
    int[] near = new int[0];

    int nearCount;

    private final Tree tree;
    private final Sources sources;
    private int[] queue = new int[0];

    Walk(Tree tree, Sources sources) {
        this.sources = sources;
        this.tree = tree;
    }

    /**
     * Sorts candidates, and the halves of those that it opens.
     *
     * @param box the points at which the field is wanted, from {@code at} on
     * @param radius how far from those points it must still hold
     * @param opensAbove the radius above which a cell that is too close is opened, unless it is a leaf
     */
    void sort(int[] candidates, int count, float[] box, int at, float radius, float opensAbove) {
        if (queue.length < tree.size + 2) {
            queue = Room.of(queue, tree.size + 2);
            far = new int[queue.length];
            near = new int[queue.length];
        }
        int[] queue = this.queue;
        int[] far = this.far;
        int[] near = this.near;
        int[] halves = tree.halves;
        float[] xs = tree.cells[0];
        float[] ys = tree.cells[1];
        float[] zs = tree.cells[2];
        float[] radii = tree.cells[Tree.RADIUS];
        float[] remoteness = tree.cells[Tree.REMOTENESS];
        float[] clearances = tree.cells[Tree.CLEARANCE];
        float lowX = box[at], highX = box[at + Boxes.HIGH];
        float lowY = box[at + 1], highY = box[at + Boxes.HIGH + 1];
        float lowZ = box[at + 2], highZ = box[at + Boxes.HIGH + 2];
        System.arraycopy(candidates, 0, queue, 0, count);
        float typical = TYPICAL * radius;
        float softeningSquared = sources.softeningSquared;
        boolean wraps = sources.wraps();
        int farEnd = 0;
        int nearEnd = 0;
        // No branch could predict these choices, so a cell is written to every list, and kept in one.
        for (int head = 0, tail = count; head < tail; head++) {
            int cell = queue[head];
            float x = twiceOutside(xs[cell], lowX, highX);
            float y = twiceOutside(ys[cell], lowY, highY);
            float z = twiceOutside(zs[cell], lowZ, highZ);
            int torn = 0;
            if (wraps) {
                x = twiceOutside(xs[cell] - shift(cell, 0, lowX, highX), lowX, highX);
                y = twiceOutside(ys[cell] - shift(cell, 1, lowY, highY), lowY, highY);
                z = twiceOutside(zs[cell] - shift(cell, 2, lowZ, highZ), lowZ, highZ);
                torn = isTorn(cell, 0, lowX - radius, highX + radius)
                        | isTorn(cell, 1, lowY - radius, highY + radius)
                        | isTorn(cell, 2, lowZ - radius, highZ + radius);
            }
            float reach = (typical + radii[cell]) * remoteness[cell];
            float clearance = radius * clearances[cell];
            float square = (x * x + y * y + z * z) * 0.25f + softeningSquared;
            int close = torn | isNegative(square - reach * reach) | isNegative(square - clearance * clearance);
            int half = halves[cell];
            int opens = close & isNegative(opensAbove - radii[cell]) & (-half >>> 31);
            far[farEnd] = cell;
            farEnd += 1 - close;
            near[nearEnd] = cell;
            nearEnd += close - opens;
            queue[tail] = half;
            queue[tail + 1] = half + 1;
            tail += 2 * opens;
        }
        farCount = farEnd;
        nearCount = nearEnd;
    }

    /** Returns how far a cell is, along an axis, beyond its image that is nearest to an interval. */
    private float shift(int cell, int axis, float low, float high) {
        float period = sources.period[axis];
        return period == 0 ? 0 : period * (float) Math.rint((tree.cells[axis][cell] - (low + high) / 2) / period);
    }

    /** Returns 1 if some of a cell's bodies may be nearest to a point of an interval by another image than the rest. */
    private int isTorn(int cell, int axis, float low, float high) {
        float shift = shift(cell, axis, low, high);
        float below = high - (tree.boxes[cell * Boxes.SIZE + axis] - shift);
        float above = tree.boxes[cell * Boxes.SIZE + Boxes.HIGH + axis] - shift - low;
        float half = sources.period[axis] * NEARLY_HALF;
        return half == 0 ? 0 : isNegative(half - below) | isNegative(half - above);
    }

    /** Returns twice the distance from an interval. */
    private static float twiceOutside(float value, float low, float high) {
        float below = low - value;
        float above = value - high;
        return (below + Math.abs(below)) + (above + Math.abs(above));
    }

    private static int isNegative(float value) {
        return Float.floatToRawIntBits(value) >>> 31;
    }
}
