package dev.tsubu.engine.column;

/** A {@code float} for each particle. */
public final class FloatColumn extends Column {
    /** The sum of this substep's drag rates, in 1/s. */
    public static final FloatColumn DRAG = new FloatColumn("drag", Kind.TEMPORARY, "Velocity");

    public FloatColumn(String name) {
        this(name, Kind.STATE);
    }

    public FloatColumn(String name, Kind kind) {
        super(name, kind, null);
    }

    /** Takes the name of the component that declares it, for messages, where it is not a constant of that. */
    public FloatColumn(String name, Kind kind, String component) {
        super(name, kind, component);
    }
}
