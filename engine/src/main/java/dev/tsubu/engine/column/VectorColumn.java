package dev.tsubu.engine.column;

import dev.tsubu.engine.Fixed;
import java.util.List;
import java.util.stream.Stream;

/** A vector for each particle, held as a column for each axis. A 2D group has no z column. */
public final class VectorColumn implements Fixed {
    /** In metres. */
    public static final VectorColumn POSITION = new VectorColumn("position");

    /** In metres a second. */
    public static final VectorColumn VELOCITY = new VectorColumn("velocity");

    /** The sum of this substep's forces on unit mass, in m/s². */
    public static final VectorColumn ACCELERATION = new VectorColumn("acceleration", Column.Kind.TEMPORARY);

    /** The position when the last step began. Only groups that are drawn have it. */
    public static final VectorColumn PREVIOUS_POSITION = new VectorColumn("previous position", Column.Kind.DISPLAY);

    private final List<FloatColumn> axes;

    public VectorColumn(String name) {
        this(name, Column.Kind.STATE);
    }

    public VectorColumn(String name, Column.Kind kind) {
        axes = Stream.of(".x", ".y", ".z")
                .map(axis -> new FloatColumn(name + axis, kind))
                .toList();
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
