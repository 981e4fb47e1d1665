package dev.tsubu.systems.emit;

import dev.tsubu.engine.formula.Scalar;

/** A place in a grid that is counted in reading order, for birth formulas that lay particles out. */
public record Cell(Scalar column, Scalar line) {
    /** Returns the cell with this number, such as {@code p.birthIndex()}, in a grid of so many columns. */
    public static Cell of(Scalar number, int columns) {
        // The half keeps a quotient that should be whole from rounding to just below.
        Scalar line = number.add(0.5f).div(columns).floor();
        return new Cell(number.sub(line.mul(columns)), line);
    }
}
