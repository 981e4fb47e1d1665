package dev.tsubu.systems.collide;

import dev.tsubu.engine.Code;
import dev.tsubu.engine.Variable;
import dev.tsubu.engine.formula.Bits;
import dev.tsubu.engine.formula.Lookup;
import dev.tsubu.engine.formula.Scalar;
import dev.tsubu.engine.formula.Vec;
import java.util.Arrays;
import java.util.function.Consumer;

/**
 * The broad phase: a uniform grid whose cells list the boxes that overlap them. It repeats along each axis, as a spatial hash
 * does, so its cells can stay small when the boxes lie in clusters far apart. Java code builds it, and a procedure walks it.
 */
final class BoxGrid {
    // Its header, which starts with the bounds of all its boxes. The start of each cell's list follows, and then the
    // lists.
    private static final int PER_CELL = 6;
    private static final int SIZES = 7;
    private static final int MASKS = 10;
    private static final int STRIDES = 13;
    private static final int HEADER = 16;

    private static final int CELLS_A_BOX = 8;
    private static final int MOST_CELLS = 1 << 22;
    private static final int ENTRIES_A_BOX = 16;

    /** Up to so many boxes are quicker to test than to look up. */
    private static final int FEW = 4;

    /** With more boxes than this for each cell that is in use, smaller cells are tried. */
    private static final int CROWDED = 3;

    /** The most cells across the bounds, which keeps their numbers within what a formula can round. */
    private static final float MOST_ACROSS = 1 << 20;

    private final int dimensions;
    private final float[] bounds = new float[6];
    private final int[] sizes = {1, 1, 1};
    private final int[] first = new int[3];
    private final int[] spans = {1, 1, 1};
    private int[] boxes = new int[16];
    private int count;
    private int[] ends = {};
    private float perCell;

    BoxGrid(int dimensions) {
        this.dimensions = dimensions;
    }

    /** Adds the box whose low and high corners are at this place in the array that it will be written to. */
    void add(int place) {
        if (count == boxes.length) {
            boxes = Arrays.copyOf(boxes, 2 * count);
        }
        boxes[count++] = place;
    }

    /** Has a map show the boxes that were added. */
    void mapTo(ClearanceMap map, Floats in) {
        map.build(in.values, boxes, count);
    }

    /** Appends a grid of the boxes that were added, forgets them, and returns where it starts. */
    int writeTo(Floats out) {
        chooseCells(out.values);
        int cells = cells();
        int start = out.append(HEADER + cells + 1);
        System.arraycopy(bounds, 0, out.values, start, bounds.length);
        out.values[start + PER_CELL] = perCell;
        for (int axis = 0, stride = 1; axis < 3; stride *= sizes[axis++]) {
            out.values[start + SIZES + axis] = sizes[axis];
            out.setBits(start + MASKS + axis, sizes[axis] - 1);
            out.setBits(start + STRIDES + axis, stride);
        }
        int next = out.size;
        for (int cell = 0; cell < cells; cell++) {
            out.setBits(start + HEADER + cell, next);
            next += ends[cell];
            ends[cell] = next - ends[cell];
        }
        out.setBits(start + HEADER + cells, next);
        out.append(next - out.size);
        enterAll(out.values, true);
        count = 0;
        return start;
    }

    /**
     * Writes a loop over the boxes of a grid that overlap a region. It may come to one more than once.
     *
     * @param visit is given the place of a box, and is written as a subroutine
     */
    static void walk(Code code, int table, Bits start, Region region, Consumer<Bits> visit) {
        Lookup.Line grid = code.line(table, start);
        Region bounds = Region.of(grid, code.dimensions());
        code.when(region.overlaps(bounds), () -> {
            Scalar perCell = grid.scalar(PER_CELL);

            Variable found = code.variable();
            Runnable visitFound = code.subroutine(() -> visit.accept(found.getBits()));
            Consumer<Bits> eachBox = cell -> {
                Lookup.Line list = code.line(table, cell);
                code.count(list.bits(HEADER), list.bits(HEADER + 1), entry -> {
                    Bits box = code.line(table, entry).bits(0);
                    code.when(region.overlaps(Region.of(code.line(table, box), code.dimensions())), () -> {
                        found.set(box);
                        visitFound.run();
                    });
                });
            };
            Vec low = region.low().sub(bounds.low()).mul(perCell).map(axis -> axis.max(0));
            Vec high = region.high()
                    .combine(bounds.high(), Scalar::min)
                    .sub(bounds.low())
                    .mul(perCell)
                    .combine(low.add(grid.vec(SIZES, code.dimensions())), Scalar::min);
            code.when(
                    perCell.equalTo(0),
                    () -> eachBox.accept(start),
                    () -> eachCell(code, grid, new Region(low, high), code.dimensions() - 1, start, eachBox));
        });
    }

    private static void eachCell(Code code, Lookup.Line grid, Region cells, int axis, Bits base, Consumer<Bits> visit) {
        if (axis < 0) {
            visit.accept(base);
            return;
        }
        code.count(cells.low().get(axis).round(), cells.high().get(axis).round().add(1), index -> {
            Bits wrapped = index.and(grid.bits(MASKS + axis));
            Bits offset = axis == 0 ? wrapped : wrapped.mul(grid.bits(STRIDES + axis));
            eachCell(code, grid, cells, axis - 1, base.add(offset), visit);
        });
    }

    /** Leaves in {@link #ends} the number of boxes in each cell. */
    private void chooseCells(float[] values) {
        float widest = measure(values);
        int mostCells = (int) Math.min(MOST_CELLS, 64 + (long) CELLS_A_BOX * count);
        long mostEntries = 64 + (long) ENTRIES_A_BOX * count;
        float across = 1;
        while (widest > 0 && fit(across * 1.25f / widest, Long.MAX_VALUE) <= mostCells) {
            across *= 1.25f;
        }
        while (across > 1 && entries(values, across / widest, mostCells) > mostEntries) {
            across /= 1.5f;
        }
        while (tally(values, widest > 0 ? across / widest : 0, mostCells) * CROWDED < count
                && widest > 0
                && 2 * across <= MOST_ACROSS) {
            if (entries(values, 2 * across / widest, mostCells) > mostEntries) {
                fit(across / widest, mostCells);
                return;
            }
            across *= 2;
        }
    }

    /** Finds the bounds, and returns their longest side, or zero if one cell will do. */
    private float measure(float[] values) {
        Region.empty(bounds);
        for (int i = 0; i < count; i++) {
            Region.include(bounds, values, boxes[i]);
        }
        float widest = 0;
        for (int axis = 0; axis < dimensions; axis++) {
            widest = Math.max(widest, bounds[3 + axis] - bounds[axis]);
        }
        return count > FEW && widest > MOST_ACROSS * Float.MIN_NORMAL ? widest : 0;
    }

    /** Takes so many cells to a unit of length, gives each axis a power of two of them, and returns how many that makes. */
    private long fit(float cellsAUnit, long mostCells) {
        perCell = cellsAUnit;
        long cells = 1;
        for (int axis = 0; axis < dimensions; axis++) {
            int last = count == 0 ? 0 : cellOf(bounds[3 + axis], axis);
            sizes[axis] = Math.max(1, 2 * Integer.highestOneBit(last));
            cells *= sizes[axis];
        }
        for (; cells > mostCells; cells /= 2) {
            int longer = sizes[0] >= sizes[1] ? 0 : 1;
            sizes[sizes[longer] >= sizes[2] ? longer : 2] /= 2;
        }
        return cells;
    }

    private long entries(float[] values, float cellsAUnit, int mostCells) {
        fit(cellsAUnit, mostCells);
        long entries = 0;
        for (int i = 0; i < count; i++) {
            cover(values, boxes[i]);
            entries += (long) spans[0] * spans[1] * spans[2];
        }
        return entries;
    }

    /** Counts the boxes of each cell, and returns how many cells have any. */
    private int tally(float[] values, float cellsAUnit, int mostCells) {
        int cells = (int) fit(cellsAUnit, mostCells);
        if (ends.length < cells) {
            ends = new int[mostCells];
        }
        Arrays.fill(ends, 0, cells, 0);
        enterAll(values, false);
        int used = 0;
        for (int cell = 0; cell < cells; cell++) {
            used += Integer.signum(ends[cell]);
        }
        return used;
    }

    /** Moves on the end of each cell that a box overlaps and, if asked, lists the box there. */
    private void enterAll(float[] values, boolean listing) {
        for (int i = 0; i < count; i++) {
            cover(values, boxes[i]);
            for (int z = first[2]; z < first[2] + spans[2]; z++) {
                for (int y = first[1]; y < first[1] + spans[1]; y++) {
                    int strip = ((z & (sizes[2] - 1)) * sizes[1] + (y & (sizes[1] - 1))) * sizes[0];
                    for (int x = first[0]; x < first[0] + spans[0]; x++) {
                        int entry = ends[strip + (x & (sizes[0] - 1))]++;
                        if (listing) {
                            values[entry] = Float.intBitsToFloat(boxes[i]);
                        }
                    }
                }
            }
        }
    }

    private void cover(float[] values, int box) {
        for (int axis = 0; axis < dimensions; axis++) {
            first[axis] = cellOf(values[box + axis], axis);
            spans[axis] = Math.min(sizes[axis], cellOf(values[box + 3 + axis], axis) - first[axis] + 1);
        }
    }

    /** This rounds just as {@link #walk} does, so that no overlap is missed. */
    private int cellOf(float place, int axis) {
        return (int) Math.rint((place - bounds[axis]) * perCell);
    }

    private int cells() {
        return sizes[0] * sizes[1] * sizes[2];
    }
}
