package dev.tsubu.engine;

import dev.tsubu.engine.column.FloatColumn;
import dev.tsubu.engine.column.IntColumn;
import dev.tsubu.engine.internal.entity.Newborn;
import dev.tsubu.engine.internal.entity.Section;

/** The run of a group's rows that a {@link ColumnSystem} is to handle. It is valid only during that call. */
public final class Rows {
    private final Group group;
    private final Section section;
    private int from;
    private int to;

    Rows(Group group, Section section) {
        this.group = group;
        this.section = section;
    }

    Rows between(int first, int end) {
        from = first;
        to = end;
        return this;
    }

    /** The group, for its components and its count. */
    public Group group() {
        return group;
    }

    public int from() {
        return from;
    }

    /** One past the last row. */
    public int to() {
        return to;
    }

    /** Returns the column's own array, for all the group's rows. */
    public float[] floats(FloatColumn column) {
        return group.floats(column);
    }

    public int[] ints(IntColumn column) {
        return group.ints(column);
    }

    /** The seconds to advance a row by: the substep, or less if the particle was born during this step. */
    public float dt(int row) {
        float whole = group.rows.activity.dt(section);
        return row < group.rows.activity.firstNewborn() ? whole : whole * group.floats(Newborn.STEP_SHARE)[row];
    }

    /** Has one of these rows removed at the end of the step. */
    public void kill(int row) {
        if (row < from || row >= to) {
            throw new IllegalArgumentException(
                    "Row " + row + " belongs to another call; this one may kill rows " + from + " to " + (to - 1));
        }
        group.rows.table.kill(row);
    }
}
