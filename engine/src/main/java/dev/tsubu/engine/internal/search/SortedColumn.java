package dev.tsubu.engine.internal.search;

import dev.tsubu.engine.column.Column;
import dev.tsubu.engine.column.IntColumn;
import java.lang.reflect.Array;

/** A column's values in a {@link SpatialOrder}. */
final class SortedColumn {
    /** Where the tags start: the bits of a float, above which any billion are distinct and not NaN. */
    static final int FIRST_TAG = Float.floatToRawIntBits(Float.MIN_NORMAL);

    private final SpatialOrder order;
    private final Column column;

    /** If the values choose among options, how many there are; else 0. */
    private final int options;

    private final Object[] byGroup;

    /** The groups' arrays end to end, if there are several. */
    private Object joined;

    private Object values;
    private int firstTag;

    SortedColumn(SpatialOrder order, Column column, int options) {
        this.order = order;
        this.column = column;
        this.options = options;
        byGroup = new Object[order.points.groups.size()];
        joined = column instanceof IntColumn ? new int[0] : new float[0];
        values = joined;
    }

    Object values() {
        return values;
    }

    /**
     * Finds the arrays, on the simulation's thread.
     *
     * @param particlesBefore for tags: the number that the first of these particles has among those that are searched
     */
    void prepare(int particlesBefore) {
        int axis = Search.axisOf(column);
        values = axis >= 0 ? order.places[axis] : fitted(values);
        firstTag = FIRST_TAG + particlesBefore;
        Points points = order.points;
        for (int group = 0; !Search.supplies(column) && group < byGroup.length; group++) {
            byGroup[group] = points.groups.get(group).table.view(column);
            joined = byGroup.length == 1 ? byGroup[0] : fitted(joined);
            int first = points.starts[group];
            System.arraycopy(
                    byGroup[group], 0, joined, first, byGroup.length == 1 ? 0 : points.starts[group + 1] - first);
        }
    }

    private Object fitted(Object array) {
        return Array.getLength(array) == order.room()
                ? array
                : column instanceof IntColumn ? new int[order.room()] : new float[order.room()];
    }

    void fill(int from, int to) {
        int[] particles = order.particles;
        if (values instanceof int[] sorted) {
            int[] source = (int[]) joined;
            for (int slot = from; slot < to; slot++) {
                int value = source[particles[slot] ^ (particles[slot] >> 31)];
                sorted[slot] = options == 0 || (value >= 0 && value < options) ? value : 0;
            }
        } else if (column.equals(Search.TAG)) {
            float[] sorted = (float[]) values;
            for (int slot = from; slot < to; slot++) {
                sorted[slot] = Float.intBitsToFloat(firstTag + (particles[slot] ^ (particles[slot] >> 31)));
            }
        } else if (!Search.supplies(column)) {
            float[] sorted = (float[]) values;
            float[] source = (float[]) joined;
            for (int slot = from; slot < to; slot++) {
                sorted[slot] = source[particles[slot] ^ (particles[slot] >> 31)];
            }
        }
    }
}
