package dev.tsubu.engine.column;

import dev.tsubu.engine.state.Stored;
import java.util.List;
import java.util.function.Function;

/** A vector for each particle, held as a column for each axis. A 2D group has no z column. */
@Stored(value = "vector column", form = Stored.Form.CODE)
public final class VectorColumn {
    /** In metres. */
    public static final VectorColumn POSITION = new VectorColumn("position", Column.Kind.STATE, "Position");

    /** In metres a second. */
    public static final VectorColumn VELOCITY = new VectorColumn("velocity", Column.Kind.STATE, "Velocity");

    /** The sum of this substep's forces on unit mass, in m/s². */
    public static final VectorColumn ACCELERATION = new VectorColumn("acceleration", Column.Kind.TEMPORARY, "Velocity");

    /** The position when the last step began. Only groups that are drawn have it. */
    public static final VectorColumn PREVIOUS_POSITION =
            new VectorColumn("previous position", Column.Kind.DISPLAY, "Group.interpolate()");

    private final List<FloatColumn> axes;

    public VectorColumn(String name) {
        this(name, Column.Kind.STATE);
    }

    public VectorColumn(String name, Column.Kind kind) {
        this(axis -> new FloatColumn(name + axis, kind));
    }

    /** Takes the name of the component that declares it, for messages, where it is not a constant of that. */
    public VectorColumn(String name, Column.Kind kind, String component) {
        this(axis -> new FloatColumn(name + axis, kind, component));
    }

    private VectorColumn(Function<String, FloatColumn> column) {
        axes = List.of(column.apply(".x"), column.apply(".y"), column.apply(".z"));
    }

    /** Returns the column of axis 0, 1 or 2. */
    public FloatColumn axis(int axis) {
        return axes.get(axis);
    }

    public FloatColumn x() {
        return axis(0);
    }

    public FloatColumn y() {
        return axis(1);
    }

    public FloatColumn z() {
        return axis(2);
    }
}
