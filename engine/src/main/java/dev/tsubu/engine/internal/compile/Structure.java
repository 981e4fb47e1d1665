package dev.tsubu.engine.internal.compile;

import java.util.List;

/**
 * All that a kernel depends on.
 *
 * @param sparse whether it visits the listed vectors only
 */
record Structure(List<Instruction> code, boolean sparse) {}
