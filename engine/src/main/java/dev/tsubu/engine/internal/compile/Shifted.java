package dev.tsubu.engine.internal.compile;

import dev.tsubu.engine.column.Column;

/** A place in a column that is not the row's own, but as far beyond it as one of {@link Scratch#shifts} says. */
public record Shifted(Column column, int shift) {}
