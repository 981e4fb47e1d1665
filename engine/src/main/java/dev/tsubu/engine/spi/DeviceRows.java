package dev.tsubu.engine.spi;

import dev.tsubu.engine.column.Column;
import dev.tsubu.engine.column.IntColumn;
import java.util.List;

/**
 * A group's columns on a device. A row that dies is marked, and stays where it is until {@link #compact}. So the engine
 * always knows where the next birth goes, without asking how many have died.
 */
public interface DeviceRows extends AutoCloseable {
    /** Zero for a living row, and otherwise the mark that it was killed with. */
    IntColumn DEATH = new IntColumn("death mark", Column.Kind.TEMPORARY);

    /** Makes room for so many rows of just these columns, keeping what the first {@code kept} hold. New columns are zero. */
    void shape(List<Column> columns, int kept, int rows);

    List<Column> columns();

    /** Copies the first rows of a {@code float[]} or an {@code int[]} to the device. */
    void write(Column column, Object array, int rows);

    void read(Column column, Object array, int rows);

    /**
     * Runs a compute shader's function {@code void run(int row)} on each of the rows. It may use {@code ARGUMENT(i)}, an
     * int of those given; {@code CELL(i)}, the row's value in column i of those given; and {@code NUMBER}, which is 0 for
     * the first of the rows.
     */
    default void run(String glsl, List<Column> columns, int[] arguments, int from, int to) {
        run(glsl, columns, List.of(), arguments, from, to);
    }

    /** The same, with buffers that it reaches as {@code SHARED0}, {@code SHARED1} and so on. */
    void run(String glsl, List<Column> columns, List<DeviceBuffer> shared, int[] arguments, int from, int to);

    /** Removes the rows that have any mark but this one, keeping the order of the rest, and returns how many are left. */
    int compact(int rows, int spared);

    long bytes();

    @Override
    void close();
}
