package dev.tsubu.engine.internal.compile;

/** A {@link Script} as a class, whose fields are its variables. */
abstract class ScriptKernel {
    /** For each argument, its values for a block of rows. */
    float[][] arguments = {};

    float[][] tables = {};

    /** The place in the block of the row that it runs for. */
    int row;

    abstract void run();
}
