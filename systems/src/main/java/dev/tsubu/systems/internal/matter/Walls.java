package dev.tsubu.systems.internal.matter;

import dev.tsubu.engine.column.Column;
import dev.tsubu.engine.column.FloatColumn;
import dev.tsubu.engine.column.VectorColumn;

/** What a liquid's particles know of the colliders near them. */
public final class Walls {
    /** The density that the colliders stand in for, and how it falls with a move away from them. */
    public static final FloatColumn DENSITY = new FloatColumn("wall density", Column.Kind.TEMPORARY);

    public static final VectorColumn GRADIENT = new VectorColumn("wall gradient", Column.Kind.TEMPORARY);

    private Walls() {}
}
