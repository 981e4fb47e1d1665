package dev.tsubu.engine.internal.compile;

/** A generated loop over the rows of one block: over all of them or, if it is sparse, over the listed vectors. */
interface Kernel {
    /**
     * Runs on rows {@code from} to {@code to}; a vector loop runs on to the end of its last vector. A loop over others
     * runs on the one vector at {@code from}, and visits the entries of the list from {@code to} on.
     *
     * @param listed the number of entries in {@code list}
     * @param flip 0, or 1 to invert every branch, so that warm-up can show the JIT compiler both sides of each
     * @return the number of entries in {@code list} afterwards
     */
    int run(
            Object[] columns,
            float[][] scratch,
            int[] registers,
            int[] wiring,
            int from,
            int to,
            int[] list,
            int listed,
            int flip,
            int[] shifts);
}
