package dev.tsubu.engine.internal.search;

import org.jspecify.annotations.Nullable;

/**
 * How space is cut up for one search: into strips along x that are about a reach across, and each strip finely. Cells are
 * only numbers, so there are no bounds and empty ones cost nothing.
 */
final class Cells {
    /** The cell of a place that is not finite, beyond all others. */
    static final int NOWHERE = (1 << 30) + 1;

    /** A place beyond this is nowhere too, so that the way from any other place to another is finite. */
    private static final float FARTHEST = Float.MAX_VALUE / 2;

    /** Cells along a strip for each one across it. */
    private static final int FINENESS = 8;

    /** More than a distance can be out by, as a float. */
    private static final double SLACK = 1 + 1e-6;

    /** Added to a double, it leaves the nearest integer in the low bits, in a fraction of the time of a floor and a cast. */
    private static final double ROUNDER = 0x1.8p52;

    final int dimensions;

    // Of the periodic box, on each axis: its least corner; its size, or 0 with no box; and how far its images are
    // needed.
    final float[] low = new float[3];
    final float[] period = new float[3];
    final float[] margin = new float[3];

    private final double[] origin = new double[3];
    private final double[] perUnit = new double[3];

    Cells(int dimensions) {
        this.dimensions = dimensions;
    }

    /** Suits them to the usual reach, which must be positive. */
    void fit(double usual, float longest, Search.@Nullable Box box) {
        for (int axis = 0; axis < dimensions; axis++) {
            period[axis] = box == null ? 0 : box.size().get().get(axis);
            low[axis] = box == null ? 0 : box.centre().get().get(axis) - period[axis] / 2;
            margin[axis] =
                    1.001f * Math.min(longest, period[axis] / 2) + 4 * Math.ulp(Math.abs(low[axis]) + period[axis]);
            // A whole number of strips in the box keeps the images in strips of their own.
            double width = usual * SLACK * SLACK;
            double strips = Math.floor(period[axis] / width);
            perUnit[axis] = (strips >= 1 ? strips / period[axis] : 1 / width) * (axis == 0 ? FINENESS : 1);
            // In a box far larger than the world its corner would put every particle in the last cell.
            origin[axis] = strips < 1e6 ? low[axis] : 0;
        }
    }

    boolean isPeriodic() {
        return period[0] > 0;
    }

    /** Moves a coordinate into the box. */
    float wrap(int axis, float value) {
        float inside = value - low[axis];
        return inside >= 0 && inside < period[axis]
                ? value
                : value - period[axis] * (float) Math.floor((double) inside / period[axis]);
    }

    /** Writes the cell of each of some coordinates. */
    void locate(int axis, float[] values, int[] cells, int from, int to) {
        double start = origin[axis];
        double scale = perUnit[axis];
        for (int i = from; i < to; i++) {
            double cell = (values[i] - start) * scale;
            cells[i] = Math.abs(cell) < NOWHERE - 2 && Math.abs(values[i]) < FARTHEST
                    ? (int) Double.doubleToRawLongBits(cell - 0.5 + ROUNDER)
                    : !(Math.abs(values[i]) < FARTHEST) ? NOWHERE : cell < 0 ? 2 - NOWHERE : NOWHERE - 2;
        }
    }

    /** Returns how many cells away, on an axis, a particle within a reach can be. */
    long span(int axis, float reach) {
        return axis >= dimensions || perUnit[axis] == 0
                ? 0
                : (long) Math.min(4.0 * NOWHERE, Math.ceil(reach * SLACK * perUnit[axis]));
    }
}
