package dev.tsubu.engine.internal.compile;

import dev.tsubu.engine.column.Column;
import dev.tsubu.engine.spi.DeviceBuffer;
import java.util.List;
import java.util.function.IntFunction;

/** Rows on a device, as a program sees them. */
public interface ShaderTarget {
    /** Runs a shader on some of them. Its arguments are made from the mark for rows that die. */
    default void run(String glsl, List<Column> columns, IntFunction<int[]> arguments, int from, int to, boolean kills) {
        run(glsl, columns, List.of(), arguments, from, to, kills);
    }

    /** The same, with buffers that it reaches as {@code SHARED0}, {@code SHARED1} and so on. */
    void run(
            String glsl,
            List<Column> columns,
            List<DeviceBuffer> shared,
            IntFunction<int[]> arguments,
            int from,
            int to,
            boolean kills);
}
