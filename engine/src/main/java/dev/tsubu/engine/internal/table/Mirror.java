package dev.tsubu.engine.internal.table;

import static java.util.Objects.requireNonNull;

import dev.tsubu.engine.column.Column;
import dev.tsubu.engine.column.FloatColumn;
import dev.tsubu.engine.column.OutOfRoomException;
import dev.tsubu.engine.internal.compile.ShaderTarget;
import dev.tsubu.engine.spi.DeviceBuffer;
import dev.tsubu.engine.spi.DeviceRows;
import dev.tsubu.engine.spi.RowColumns;
import java.util.List;
import java.util.function.Function;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A table's copy on a device, if it has one, and which of the two is current. */
public final class Mirror implements ShaderTarget {
    /** Numbers new rows, from the halves of the first birth number. */
    private static final String NUMBERING = """
            void run(int row) {
                uint carry;
                CELL(0) = int(uaddCarry(uint(ARGUMENT(0)), uint(NUMBER), carry));
                CELL(1) = ARGUMENT(1) + int(carry);
                CELL(2) = 0;
            }
            """;

    private static final String FILLING = "void run(int row) { CELL(0) = ARGUMENT(0); }";

    /** Closing the gaps waits for the device, so it is done when they may be a fifth of the rows, and never sooner than this. */
    private static final int FEWEST_MARKS = 48;

    private static final int MOST_MARKS = 360;

    private final Table table;
    private @Nullable DeviceRows rows;
    private Runnable afterGapsClose = () -> {};
    private boolean hostIsCurrent = true;
    private boolean deviceIsCurrent;

    /** What rows are marked with when they die now. It changes whenever the dead would be removed, thrice a step. */
    private int mark = 1;

    // Whether there may be rows with an earlier mark, and with this one.
    private boolean gaps;
    private boolean dying;

    private int compactedAt = 1;
    private int compactedRows;

    Mirror(Table table) {
        this.table = table;
    }

    /** Whether the device has the rows as they now are. */
    public boolean isCurrent() {
        return deviceIsCurrent;
    }

    boolean hostIsCurrent() {
        return hostIsCurrent;
    }

    long bytes() {
        return rows().bytes();
    }

    /** Copies the rows to a device, unless they are there. The listener hears whenever closing gaps has moved them. */
    public DeviceRows moveTo(Function<String, DeviceRows> device, Runnable listener) {
        rows = rows == null ? device.apply(table.name) : rows;
        afterGapsClose = listener;
        shape(table.count);
        if (!deviceIsCurrent) {
            table.arrays.forEach((column, array) -> rows().write(column, array, table.count));
            fillBits(DeviceRows.DEATH, 0, table.count, 0);
            gaps = false;
            dying = table.nextDead(0) < table.count;
            for (int row = table.nextDead(0); row < table.count; row = table.nextDead(row + 1)) {
                fillBits(DeviceRows.DEATH, row, row + 1, mark);
            }
            deviceIsCurrent = true;
        }
        return rows();
    }

    @Override
    public void run(
            String glsl,
            List<Column> columns,
            List<DeviceBuffer> shared,
            IntFunction<int[]> arguments,
            int from,
            int to,
            boolean kills) {
        prepareToChange(columns);
        rows().run(glsl, columns, shared, arguments.apply(mark), from, to);
        dying |= kills;
    }

    void fill(FloatColumn column, int from, int to, float value) {
        prepareToChange(List.of(column));
        fillBits(column, from, to, Float.floatToRawIntBits(value));
    }

    /** Makes room for so many more rows, and numbers them. */
    void append(long count, long firstId) {
        shape(table.count + count);
        hostIsCurrent = false;
        rows().run(
                        NUMBERING,
                        List.of(RowColumns.ID_LOW, RowColumns.ID_HIGH, DeviceRows.DEATH),
                        new int[] {(int) firstId, (int) (firstId >>> 32)},
                        table.count,
                        table.count + (int) count);
    }

    /** Counts the dying as gone, and closes the gaps if it is time to. */
    void bury() {
        hostIsCurrent &= !dying;
        gaps |= dying;
        dying = false;
        mark = mark == Integer.MAX_VALUE ? 1 : mark + 1;
        if (((mark - compactedAt) & Integer.MAX_VALUE)
                >= (table.count - compactedRows > compactedRows / 4 ? FEWEST_MARKS : MOST_MARKS)) {
            closeGaps();
        }
    }

    /** Makes the table's count the true number, which means waiting for the device. */
    public void closeGaps() {
        if (gaps && deviceIsCurrent) {
            gaps = false;
            compactedAt = mark;
            compactedRows = rows().compact(table.count, mark);
            table.count = compactedRows;
            afterGapsClose.run();
        }
    }

    /** Brings the table's arrays up to date. */
    void fetch() {
        if (!hostIsCurrent) {
            closeGaps();
            table.reserve(table.count);
            rows().columns().stream()
                    .filter(table::isStored)
                    .forEach(column -> rows().read(column, requireNonNull(table.arrays.get(column)), table.count));
            int[] marks = new int[table.count];
            rows().read(DeviceRows.DEATH, marks, table.count);
            table.removal.forget();
            IntStream.range(0, table.count).filter(row -> marks[row] != 0).forEach(table.removal::mark);
            hostIsCurrent = true;
        }
    }

    /** The same, for a caller that may change them. */
    public void handOver() {
        if (deviceIsCurrent) {
            fetch();
            deviceIsCurrent = false;
        }
    }

    /** Frees the device's copy, and whatever only that had. */
    public void close() {
        if (rows != null) {
            table.count = hostIsCurrent ? table.count : 0;
            rows.close();
            rows = null;
            hostIsCurrent = true;
            deviceIsCurrent = false;
        }
    }

    private DeviceRows rows() {
        return requireNonNull(rows);
    }

    private void fillBits(Column column, int from, int to, int bits) {
        rows().run(FILLING, List.of(column), new int[] {bits}, from, to);
    }

    /** Gives the device any of these temporaries that it lacks. */
    private void prepareToChange(List<Column> columns) {
        columns.stream()
                .filter(column -> table.has(column) && !table.isStored(column))
                .forEach(table::store);
        shape(table.count);
        hostIsCurrent = false;
    }

    private void shape(long count) {
        if (count > Table.MAX_ROWS) {
            throw new OutOfRoomException(table.name, count, "a group");
        }
        rows().shape(
                        Stream.concat(table.columns().stream().filter(table::isStored), Stream.of(DeviceRows.DEATH))
                                .toList(),
                        deviceIsCurrent ? table.count : 0,
                        (int) count);
    }
}
