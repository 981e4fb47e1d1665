package dev.tsubu.render;

import dev.tsubu.engine.Group;
import dev.tsubu.engine.column.Column;
import dev.tsubu.engine.column.FloatColumn;
import dev.tsubu.engine.column.IntColumn;
import java.nio.ByteBuffer;
import java.nio.FloatBuffer;
import java.nio.IntBuffer;
import java.util.List;
import java.util.stream.IntStream;

/**
 * Some of a group's rows, in the order to draw them.
 *
 * @param order the rows, of which those from {@code from} to {@code to} count; if it is empty, they are those numbers
 */
record Selection(Group group, IntBuffer order, int from, int to) {
    private static final IntBuffer AS_THEY_ARE = IntBuffer.allocate(0);

    /** Rows that are gathered in an array and then copied. In so short a loop many more loads can wait for memory at once. */
    private static final int RUN = 512;

    static Selection all(Group group) {
        return new Selection(group, AS_THEY_ARE, 0, group.extent());
    }

    int count() {
        return to - from;
    }

    /** Cuts it into parts of at most so many rows. */
    List<Selection> parts(int most) {
        return IntStream.range(0, 1 + (count() - 1) / most)
                .mapToObj(part ->
                        new Selection(group, order, from + part * most, (int) Math.min(to, from + (part + 1L) * most)))
                .toList();
    }

    /** Writes the rows' values at the buffer's position, and moves that on. */
    void copy(Column column, ByteBuffer out) {
        if (column instanceof IntColumn ints) {
            copy(group.ints(ints), out.asIntBuffer());
        } else {
            copy(group.floats((FloatColumn) column), out.asFloatBuffer());
        }
        out.position(out.position() + count() * Float.BYTES);
    }

    private void copy(int[] values, IntBuffer out) {
        if (order.capacity() == 0) {
            out.put(values, from, count());
            return;
        }
        int[] rows = order.array();
        int[] run = new int[RUN];
        for (int start = from; start < to; start += RUN) {
            int count = Math.min(RUN, to - start);
            for (int i = 0; i < count; i++) {
                run[i] = values[rows[start + i]];
            }
            out.put(run, 0, count);
        }
    }

    private void copy(float[] values, FloatBuffer out) {
        if (order.capacity() == 0) {
            out.put(values, from, count());
            return;
        }
        int[] rows = order.array();
        float[] run = new float[RUN];
        for (int start = from; start < to; start += RUN) {
            int count = Math.min(RUN, to - start);
            for (int i = 0; i < count; i++) {
                run[i] = values[rows[start + i]];
            }
            out.put(run, 0, count);
        }
    }
}
