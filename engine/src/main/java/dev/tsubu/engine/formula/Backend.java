package dev.tsubu.engine.formula;

/** How formulas are run. All give the same bits. */
public enum Backend {
    /** Starts on scalar loops, and moves to each vector loop when another thread has warmed it. */
    AUTO,
    /** Fused loops that take a row at a time. */
    SCALAR,
    /** Fused Vector API loops from the first step, however slow they are while cold. */
    VECTOR,
    /** Interpreted, unfused and on one thread: slow, and what the others are tested against. */
    REFERENCE
}
