package dev.tsubu.engine.internal.compile;

/** Which kernels run a program. The public {@code Backend} has the same constants, and describes them. */
public enum Strategy {
    AUTO,
    SCALAR,
    VECTOR,
    REFERENCE
}
