package dev.tsubu.systems.collide;

import dev.tsubu.engine.Settings;
import dev.tsubu.engine.formula.Bits;
import dev.tsubu.engine.formula.Lookup;
import dev.tsubu.engine.formula.Scalar;
import dev.tsubu.engine.formula.Vec;
import java.util.Arrays;
import java.util.function.Function;
import java.util.stream.IntStream;

/**
 * A fine grid that holds, for each cell, how far it is from the nearest of some boxes, along whichever axis that is furthest.
 * With one look-up in it the vector loop clears most particles, which then need not walk the {@link BoxGrid}.
 */
final class ClearanceMap {
    private static final int CELLS_A_BOX = 32;
    private static final int FEWEST_CELLS = 2048;
    private static final int MOST_CELLS = 1 << 19;

    /** Distances are measured up to so many cells. */
    private static final int RANGE = 2;

    /** Boxes that together cover it more often than this leave little to clear. */
    private static final int MOST_LAYERS = 16;

    /** The share of a cell that is taken off each distance, for rounding. */
    private static final float SLACK = 0.125f;

    private final int dimensions;
    private final float[] bounds = new float[6];
    private final int[] sizes = {1, 1, 1};
    private final int[] strides = {1, 1, 1};
    private final int[] first = new int[3];
    private final int[] last = new int[3];
    private final float[] middle = new float[3];
    private final float[] half = new float[3];
    private final Floats cells = new Floats();

    private float perCell;

    /** The cells that may yet be lowered before it gives up, and clears nothing. */
    private long work;

    ClearanceMap(int dimensions) {
        this.dimensions = dimensions;
    }

    float[] cells() {
        return cells.values;
    }

    /** Maps the boxes at the first so many of these places in an array. */
    void build(float[] values, int[] boxes, int count) {
        Region.empty(bounds);
        for (int i = 0; i < count; i++) {
            Region.include(bounds, values, boxes[i]);
        }
        clear(bounds, count);
        for (int i = 0; i < count; i++) {
            enter(values, boxes[i]);
        }
    }

    /** Starts afresh, for about so many boxes within these bounds. */
    void clear(float[] around, long count) {
        System.arraycopy(around, 0, bounds, 0, bounds.length);
        chooseCells(count);
        work = (long) MOST_LAYERS * cells.size + (count << (3 * dimensions));
        Arrays.fill(
                cells.values,
                0,
                cells.size,
                count == 0 ? Float.MAX_VALUE : perCell > 0 ? (RANGE - SLACK) / perCell : 0);
    }

    /** Adds the box at a place in an array. */
    void enter(float[] values, int box) {
        if (perCell > 0 && work >= 0) {
            work -= lower(values, box);
            if (work < 0) {
                Arrays.fill(cells.values, 0, cells.size, 0);
            }
        }
    }

    /** Returns a distance that no box is nearer to a place than, by one of the maps that a group sees. */
    static Scalar at(Settings<Colliders.View> view, Function<Colliders.View, ClearanceMap> map, Vec place) {
        Bits cell = IntStream.range(0, place.dimensions())
                .mapToObj(axis -> place.get(axis)
                        .sub(view.scalar(v -> map.apply(v).corner(axis)))
                        .mul(view.scalar(v -> map.apply(v).perCell))
                        .max(0)
                        .min(view.scalar(v -> map.apply(v).sizes[axis] - 1))
                        .round()
                        .mul(view.bits(v -> map.apply(v).strides[axis])))
                .reduce(Bits::add)
                .orElseThrow();
        Colliders.View seen = view.choice(v -> v);
        return Lookup.in(() -> map.apply(seen).cells(), cell);
    }

    /** The middle of the first cell. There is a rim of cells that are out of range, and they stand for all beyond. */
    private float corner(int axis) {
        return perCell > 0 ? bounds[axis] - (RANGE + 1) / perCell : 0;
    }

    private void chooseCells(long count) {
        float widest = 0;
        float far = 0;
        for (int axis = 0; axis < dimensions && count > 0; axis++) {
            widest = Math.max(widest, bounds[3 + axis] - bounds[axis]);
            far = Math.max(far, Math.max(Math.abs(bounds[axis]), Math.abs(bounds[3 + axis])));
        }
        long most = Math.min(MOST_CELLS, FEWEST_CELLS + CELLS_A_BOX * count);
        float finest = 0;
        // A cell stays many times the last digit of its coordinates.
        for (float tried = 1 / widest; tried * far < 0x1p18f && fit(tried) <= most; tried *= 1.125f) {
            finest = tried;
        }
        cells.size = 0;
        cells.append((int) fit(finest));
    }

    private long fit(float cellsAUnit) {
        perCell = cellsAUnit;
        long count = 1;
        for (int axis = 0; axis < dimensions; axis++) {
            strides[axis] = (int) count;
            sizes[axis] = perCell > 0 ? (int) ((bounds[3 + axis] - bounds[axis]) * perCell) + 2 * RANGE + 4 : 1;
            count *= sizes[axis];
        }
        return count;
    }

    /** Lowers the cells in range of a box, and returns how many they are. */
    private int lower(float[] values, int box) {
        int count = 1;
        for (int axis = 0; axis < dimensions; axis++) {
            float low = (values[box + axis] - corner(axis)) * perCell;
            float high = (values[box + 3 + axis] - corner(axis)) * perCell;
            first[axis] = Math.max(0, Math.round(low) - RANGE);
            last[axis] = Math.min(sizes[axis] - 1, Math.round(high) + RANGE);
            middle[axis] = (low + high) / 2;
            half[axis] = (high - low) / 2 + 0.5f + SLACK;
            count *= last[axis] - first[axis] + 1;
        }
        float side = 1 / perCell;
        for (int z = first[2]; z <= last[2]; z++) {
            for (int y = first[1]; y <= last[1]; y++) {
                float across = Math.max(Math.abs(y - middle[1]) - half[1], Math.abs(z - middle[2]) - half[2]);
                for (int x = first[0], cell = x + y * strides[1] + z * strides[2]; x <= last[0]; x++, cell++) {
                    float gap = Math.max(across, Math.abs(x - middle[0]) - half[0]) * side;
                    cells.values[cell] = Math.min(cells.values[cell], gap);
                }
            }
        }
        return count;
    }
}
