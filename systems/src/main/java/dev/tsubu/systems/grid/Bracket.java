package dev.tsubu.systems.grid;

import dev.tsubu.engine.Cells;
import dev.tsubu.engine.Settings;
import dev.tsubu.engine.formula.Bits;
import dev.tsubu.engine.formula.Mask;
import dev.tsubu.engine.formula.Scalar;

/**
 * In a formula, the two cells whose middles a place lies between along one axis. Whatever the place, NaN included, both
 * are cells of the grid.
 *
 * @param low what the first adds to an index
 * @param high what the second adds
 * @param share how far the place is from the first to the second, from 0 to 1
 * @param slope how fast the share rises with the place, in 1/m
 * @param inside whether the place is in the grid
 */
record Bracket(Bits low, Bits high, Scalar share, Scalar slope, Mask inside) {
    /** Adding and subtracting this rounds to a whole number. */
    private static final float ROUNDER = 0x1.8p23f;

    /** Beyond so many cells from the grid a float no longer says where in a cell a place is. */
    private static final float FURTHEST = 0x1p22f;

    static Bracket of(Settings<Grid> grid, Cells cells, int axis, Scalar place) {
        int count = cells.count(axis);
        boolean wraps = grid.choice(g -> g.edges) == Grid.Edges.WRAP;
        Scalar cellsPerMetre = Scalar.of(count).div(grid.scalar(g -> g.size.get(axis)));
        Scalar fromCentre = place.sub(grid.scalar(g -> g.centre.get(axis))).mul(cellsPerMetre);
        Scalar fromFirst = fromCentre.add((count - 1) / 2f);
        Scalar wrapped = wraps ? fromFirst.sub(below(fromFirst.mul(1f / count)).mul(count)) : fromFirst;
        Scalar within = wrapped.greaterThan(0).select(wrapped, Scalar.of(0)).min(wraps ? count : count - 1);
        // Rounding could otherwise make the last cell the first of the two, with nothing beyond it.
        Scalar first = below(within).min(wraps ? count - 1 : Math.max(0, count - 2));
        Scalar second = first.lessThan(count - 1).select(first.add(1), Scalar.of(0));
        return new Bracket(
                first.round().mul(cells.stride(axis)),
                second.round().mul(cells.stride(axis)),
                within.sub(first),
                wraps ? cellsPerMetre : within.equalTo(fromFirst).select(cellsPerMetre, Scalar.of(0)),
                fromCentre.abs().atMost(wraps ? FURTHEST : count / 2f));
    }

    /** Returns a whole number from x − 1 to x. It is cheaper than the floor, and interpolates to the same. */
    private static Scalar below(Scalar x) {
        return x.sub(0.5f).add(ROUNDER).sub(ROUNDER);
    }
}
