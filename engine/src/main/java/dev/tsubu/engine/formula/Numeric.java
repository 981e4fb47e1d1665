package dev.tsubu.engine.formula;

/** A number or a vector in a formula, for what works alike on both. */
public sealed interface Numeric permits Scalar, Vec {}
