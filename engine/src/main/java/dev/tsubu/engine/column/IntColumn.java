package dev.tsubu.engine.column;

/** An {@code int} for each particle. */
public final class IntColumn extends Column {
    public IntColumn(String name) {
        this(name, Kind.STATE);
    }

    public IntColumn(String name, Kind kind) {
        super(name, kind, null);
    }
}
