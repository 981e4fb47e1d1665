package dev.tsubu.render.compute;

import static java.util.Objects.requireNonNull;
import static org.lwjgl.opengl.GL43C.GL_COPY_READ_BUFFER;
import static org.lwjgl.opengl.GL43C.GL_COPY_WRITE_BUFFER;
import static org.lwjgl.opengl.GL43C.glBindBuffer;
import static org.lwjgl.opengl.GL43C.glCopyBufferSubData;

import dev.tsubu.engine.column.Column;
import dev.tsubu.engine.column.OutOfRoomException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/**
 * Rows in as many buffers as the device's limits call for. A buffer holds so many rows of every column, one column after
 * another, so a shader needs one binding however many columns there are.
 */
final class Pages {
    final List<Column> columns;
    final int pageRows;

    private final Gpu gpu;
    private final String group;
    private final Map<Integer, Integer> buffers = new HashMap<>();

    /** Some rows that lie in one buffer: so many from {@code first} there, which are {@code done} into the range. */
    record Part(int buffer, int first, int count, int done) {}

    Pages(Gpu gpu, String group, List<Column> columns, int pageRows) {
        this.gpu = gpu;
        this.group = group;
        this.columns = columns;
        this.pageRows = pageRows;
    }

    long pageBytes() {
        return (long) pageRows * columns.size() * Integer.BYTES;
    }

    long bytes() {
        return buffers.size() * pageBytes();
    }

    /** Cuts a range at the ends of the pages, and makes any of those that are not there yet. */
    List<Part> parts(int from, int to) {
        List<Part> parts = new ArrayList<>();
        for (int row = from; row < to; ) {
            int count = Math.min(to - row, pageRows - row % pageRows);
            parts.add(new Part(
                    buffers.computeIfAbsent(row / pageRows, page -> allocate(to)), row % pageRows, count, row - from));
            row += count;
        }
        return parts;
    }

    private int allocate(int rows) {
        int buffer = gpu.allocate(pageBytes());
        if (buffer == 0) {
            throw new OutOfRoomException(group, rows, "the GPU's memory");
        }
        return buffer;
    }

    /** Returns where a column starts in each buffer, in values. */
    int startOf(Column column) {
        return columns.indexOf(column) * pageRows;
    }

    long byteOf(Column column, int row) {
        return ((long) startOf(column) + row) * Integer.BYTES;
    }

    /** Copies rows, in the columns that both have, to a place in other pages. */
    void copy(int from, int count, Pages target, int to) {
        for (Part source : parts(from, from + count)) {
            for (Part landing : target.parts(to + source.done, to + source.done + source.count)) {
                glBindBuffer(GL_COPY_READ_BUFFER, source.buffer);
                glBindBuffer(GL_COPY_WRITE_BUFFER, landing.buffer);
                columns.stream()
                        .filter(target.columns::contains)
                        .forEach(column -> glCopyBufferSubData(
                                GL_COPY_READ_BUFFER,
                                GL_COPY_WRITE_BUFFER,
                                byteOf(column, source.first + landing.done),
                                target.byteOf(column, landing.first),
                                (long) landing.count * Integer.BYTES));
            }
        }
    }

    /** Frees the pages that start in this range of rows. */
    void free(long from, long to) {
        for (int page : List.copyOf(buffers.keySet())) {
            if ((long) page * pageRows >= from && (long) page * pageRows < to) {
                gpu.free(requireNonNull(buffers.remove(page)), pageBytes());
            }
        }
    }
}
