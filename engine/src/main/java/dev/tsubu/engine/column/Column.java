package dev.tsubu.engine.column;

import dev.tsubu.engine.Fixed;

/** One 32-bit value for each particle. */
public abstract sealed class Column implements Fixed permits FloatColumn, IntColumn {
    /** How long a column's values last. */
    public enum Kind {
        /** For the particle's life. It is part of the state and its hash. */
        STATE,
        /** For the particle's life, but only to draw or report it, so it is left out of the hash. */
        DISPLAY,
        /** For one substep, from zero. It takes no memory while only fused formulas use it. */
        TEMPORARY
    }

    private final String name;
    private final Kind kind;

    Column(String name, Kind kind) {
        this.name = name;
        this.kind = kind;
    }

    public final String name() {
        return name;
    }

    public final Kind kind() {
        return kind;
    }

    @Override
    public final String toString() {
        return name;
    }
}
