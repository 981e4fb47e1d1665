package dev.tsubu.engine.spi;

import dev.tsubu.engine.column.IntColumn;

/** The columns that the engine keeps for every row. They may be read, and never written. */
public final class RowColumns {
    // The halves of the 64-bit id.
    public static final IntColumn ID_LOW = new IntColumn("id.low");
    public static final IntColumn ID_HIGH = new IntColumn("id.high");

    private RowColumns() {}
}
