package dev.tsubu.engine.internal.compile;

import java.util.List;
import java.util.function.Supplier;

/**
 * Looks a block's values up in a table, ahead of the piece that uses them. It is plain Java for every back end, since
 * the Vector API's gather is no faster and is not compiled on every processor.
 *
 * @param from the scratch slot that holds the bits of the line numbers
 * @param to the scratch slot for the values
 */
public record Gather(Field field, int from, int to) {
    /** Gives a table as it is now. */
    public interface Cells extends Supplier<float[]> {}

    /**
     * One value of each line of a table that has so many to a line.
     *
     * @param table its {@link Cells} or, once it is compiled, the {@link Input} that stands for them
     */
    public record Field(Object table, int width, int offset) {
        /** Returns the one of a table that has a single value to a line. */
        public static Field of(Supplier<float[]> table) {
            return new Field((Cells) table::get, 1, 0);
        }

        float at(float[] cells, int line) {
            long cell = (long) line * width + offset;
            return cell >= 0 && cell < cells.length ? cells[(int) cell] : 0;
        }
    }

    /** Whether a line number depends on a column. */
    public static boolean differsByRow(Node line) {
        return Node.inOrder(List.of(line)).stream().anyMatch(node -> node.op.isLoad());
    }

    void run(float[] table, float[][] scratch, int rows) {
        float[] lines = scratch[from];
        float[] values = scratch[to];
        for (int row = 0; row < rows; row++) {
            values[row] = field.at(table, Float.floatToRawIntBits(lines[row]));
        }
    }
}
