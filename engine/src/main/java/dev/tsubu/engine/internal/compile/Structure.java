package dev.tsubu.engine.internal.compile;

import java.util.List;

/** All that a kernel depends on. */
record Structure(List<Instruction> code, Walk walk) {
    /** What the turns of a kernel's loop visit. */
    enum Walk {
        /** Each vector of a block. */
        ROWS,
        /** The listed vectors of a block. */
        LISTED,
        /** The listed others, one at a time, for one vector of rows. */
        OTHERS
    }

    boolean sparse() {
        return walk == Walk.LISTED;
    }
}
