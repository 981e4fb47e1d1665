package dev.tsubu.systems.force;

import dev.tsubu.engine.Particle;
import dev.tsubu.engine.column.Column;
import dev.tsubu.engine.column.VectorColumn;
import dev.tsubu.engine.formula.Vec;

/** How air meets a particle that is part of a surface, such as cloth: head on it pushes, and edge on it hardly does. */
public final class Facing {
    /** The surface's unit normal. A group that has this column catches wind and drag by it. */
    public static final VectorColumn NORMAL = new VectorColumn("normal", Column.Kind.STATE, "Cloth");

    /** The share of a push along the surface that it still feels. */
    private static final float EDGE_ON = 0.1f;

    private Facing() {}

    /** Returns the part of a push that passes the surface by. */
    static Vec missed(Particle p, Vec push) {
        Vec normal = p.get(NORMAL);
        return push.sub(normal.mul(push.dot(normal))).mul(1 - EDGE_ON);
    }
}
