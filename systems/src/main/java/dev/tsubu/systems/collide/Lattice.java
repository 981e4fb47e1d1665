package dev.tsubu.systems.collide;

import dev.tsubu.engine.Code;
import dev.tsubu.engine.Variable;
import dev.tsubu.engine.formula.Bits;
import dev.tsubu.engine.formula.Scalar;
import dev.tsubu.engine.formula.Vec;
import java.util.List;
import java.util.function.BiConsumer;
import java.util.function.Consumer;

/**
 * A rectangle of cells over two axes of a collider's frame, in a formula.
 *
 * @param corner where the first cell starts, along those axes
 * @param size of a cell
 * @param counts of the cells
 */
record Lattice(int secondAxis, Vec corner, Vec size, Vec counts) {
    /** Over more lines than this, it pays to work out which cells of each the path comes near. */
    private static final float FEW_LINES = 2;

    /** Writes a loop over the column and the line of each cell that is near a walk's path. */
    void walk(Code code, Walk walk, BiConsumer<Bits, Bits> visit) {
        Vec perCell = size.map(side -> Scalar.of(1).div(side));
        Vec start = inCells(walk.start.get(), perCell);
        Vec move = inCells(walk.end.get(), perCell).sub(start);
        // The cells' own coordinates are rounded too.
        Vec margin = perCell.mul(walk.margin.get()).add(counts.mul(0x1p-21f));
        Vec middle = start.add(move.mul(0.5f));
        Vec half = move.map(Scalar::abs).mul(0.5f).add(margin);
        Variable left = code.variable(middle.x().sub(half.x()));
        Variable right = code.variable(middle.x().add(half.x()));
        each(code, middle.y().sub(half.y()), middle.y().add(half.y()), counts.y(), line -> {
            code.when(move.y().abs().greaterThan(FEW_LINES), () -> {
                Scalar slope = move.x().div(move.y());
                Scalar crossing = start.x().add(line.toScalar().sub(start.y()).mul(slope));
                Scalar spread =
                        slope.abs().mul(margin.y().add(0.5f)).add(margin.x()).add(1);
                left.set(crossing.sub(spread).max(middle.x().sub(half.x())));
                right.set(crossing.add(spread).min(middle.x().add(half.x())));
            });
            each(code, left.get(), right.get(), counts.x(), column -> visit.accept(column, line));
        });
    }

    /** The middle of cell i is at i. */
    private Vec inCells(Vec point, Vec perCell) {
        return new Vec(List.of(point.x(), point.get(secondAxis)))
                .sub(corner)
                .mul(perCell)
                .map(cells -> cells.sub(0.5f));
    }

    private static void each(Code code, Scalar low, Scalar high, Scalar count, Consumer<Bits> visit) {
        Scalar first = low.max(0);
        Scalar last = high.min(count.sub(1));
        code.when(
                first.atMost(last.add(0.5f)),
                () -> code.count(first.round(), last.round().add(1), visit));
    }
}
