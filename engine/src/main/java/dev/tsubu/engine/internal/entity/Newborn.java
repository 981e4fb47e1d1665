package dev.tsubu.engine.internal.entity;

import dev.tsubu.engine.column.Column;
import dev.tsubu.engine.column.FloatColumn;
import dev.tsubu.engine.internal.table.Table;

/** The rows of a group that were born part of the way through this step, and so have a time step of their own. They are always the last. */
public final class Newborn {
    /** The share of this step that a particle has lived. It is valid from {@link #first()} on. */
    public static final FloatColumn STEP_SHARE = new FloatColumn("step share", Column.Kind.TEMPORARY);

    private final Table table;
    private int count;

    Newborn(Table table) {
        this.table = table;
        table.declare(STEP_SHARE);
    }

    public int count() {
        return count;
    }

    /** Where they begin, rounded down to a multiple of 64; or the end. */
    public int first() {
        return count == 0 ? table.count() : (table.count() - count) & -Long.SIZE;
    }

    /** The share of the step that had passed when this row was born. */
    public float momentOf(int row) {
        return row < table.count() - count ? 0 : 1 - ((float[]) table.view(STEP_SHARE))[row];
    }

    /** Notes new rows. Those that live the whole step get a share of 1, which changes no bit. */
    public void add(int firstRow, boolean midStep) {
        boolean wasEmpty = count == 0;
        if (!midStep && !wasEmpty) {
            table.fill(STEP_SHARE, firstRow, table.count(), 1);
        }
        count += midStep || !wasEmpty ? table.count() - firstRow : 0;
        if (wasEmpty) {
            pad();
        }
    }

    /** Gives a share of 1 to the older rows that the rounding takes in. */
    void pad() {
        if (count > 0) {
            table.fill(STEP_SHARE, first(), table.count() - count, 1);
        }
    }

    public void forget() {
        count = 0;
    }
}
