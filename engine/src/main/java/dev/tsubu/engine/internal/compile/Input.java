package dev.tsubu.engine.internal.compile;

/**
 * Stands, in a compiled expression, for what each program brings of its own: a number, or a table to look up in.
 *
 * @param number its place among the program's inputs
 * @param constant whether it need be read only once
 * @param shared whether it is a {@link SharedTable}
 */
record Input(int number, boolean constant, boolean shared) {}
