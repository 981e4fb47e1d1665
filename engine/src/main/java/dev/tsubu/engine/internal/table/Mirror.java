package dev.tsubu.engine.internal.table;

import dev.tsubu.engine.column.Column;
import dev.tsubu.engine.device.DeviceRows;
import java.util.List;

/** A table's copy on a device, and which of the two is current. */
final class Mirror {
    /** Numbers new rows, from the halves of the first birth number. */
    private static final String NUMBERING = """
            void run(int row) {
                uint carry;
                CELL(0) = int(uaddCarry(uint(ARGUMENT(0)), uint(NUMBER), carry));
                CELL(1) = ARGUMENT(1) + int(carry);
                CELL(2) = 0;
            }
            """;

    /** Closing the gaps waits for the device, so it is done when they may be a fifth of the rows, and never sooner than this. */
    private static final int FEWEST_MARKS = 48;

    private static final int MOST_MARKS = 360;

    final DeviceRows rows;
    boolean hostIsCurrent = true;
    boolean deviceIsCurrent;

    /** What rows are marked with when they die now. It changes whenever the dead would be removed, thrice a step. */
    int mark = 1;

    // Whether there may be rows with an earlier mark, and with this one.
    private boolean gaps;
    private boolean dying;

    private int compactedAt = 1;
    private int compactedRows;

    Mirror(DeviceRows rows) {
        this.rows = rows;
    }

    void number(int from, int to, long firstId) {
        rows.run(
                NUMBERING,
                List.of(Table.ID_LOW, Table.ID_HIGH, DeviceRows.DEATH),
                new int[] {(int) firstId, (int) (firstId >>> 32)},
                from,
                to);
    }

    void fill(Column column, int from, int to, int bits) {
        rows.run("void run(int row) { CELL(0) = ARGUMENT(0); }", List.of(column), new int[] {bits}, from, to);
    }

    void noteKills() {
        dying = true;
    }

    /** Starts again from rows that were just copied from the host. */
    void reset() {
        gaps = false;
        dying = false;
    }

    /** Counts the dying as gone, and returns whether it is time to close the gaps among so many rows. */
    boolean bury(int count) {
        hostIsCurrent &= !dying;
        gaps |= dying;
        dying = false;
        mark = mark == Integer.MAX_VALUE ? 1 : mark + 1;
        int since = (mark - compactedAt) & Integer.MAX_VALUE;
        return gaps && since >= (count - compactedRows > compactedRows / 4 ? FEWEST_MARKS : MOST_MARKS);
    }

    /** Returns the number of rows that are left. */
    int closeGaps(int count) {
        if (!gaps || !deviceIsCurrent) {
            return count;
        }
        gaps = false;
        compactedAt = mark;
        compactedRows = rows.compact(count, mark);
        return compactedRows;
    }
}
