package dev.tsubu.engine.internal.compile;

import dev.tsubu.engine.column.Column;
import java.util.List;
import java.util.function.IntFunction;

/** Rows on a device, as a program sees them. */
public interface ShaderTarget {
    /** Runs a shader on some of them. Its arguments are made from the mark for rows that die. */
    void run(String glsl, List<Column> columns, IntFunction<int[]> arguments, int from, int to, boolean kills);
}
