package dev.tsubu.systems.collide;

import dev.tsubu.engine.formula.Mask;
import dev.tsubu.engine.formula.Scalar;
import dev.tsubu.engine.formula.Vec;
import java.util.function.Function;

/**
 * A piece of a solid. All but the curved are convex, which makes sweeping simple: any tangent plane separates the piece from
 * what is outside.
 *
 * @param nearest finds the nearest face to a point in the collider's frame, facing the side that particles are on
 * @param isOpen whether such a face is on the outside of the whole solid
 * @param finest for a curved one, the shortest step that a march toward it need take
 */
record Part(Form form, Function<Vec, Face> nearest, Function<Face, Mask> isOpen, Scalar finest) {
    enum Form {
        /** A half-space. */
        FLAT,
        /** Particles are kept outside it. */
        SOLID,
        /** Particles are kept inside it. */
        HOLLOW,
        /** Particles are kept outside it, and it may have any shape. */
        CURVED;

        /** The number that stands for it in a table. */
        @SuppressWarnings("EnumOrdinal")
        int number() {
            return ordinal();
        }
    }

    Part(Form form, Function<Vec, Face> nearest, Function<Face, Mask> isOpen) {
        this(form, nearest, isOpen, Scalar.of(0));
    }

    Part(Form form, Function<Vec, Face> nearest) {
        this(form, nearest, face -> Mask.of(true));
    }

    static Part solid(Function<Vec, Face> nearest) {
        return new Part(Form.SOLID, nearest);
    }

    static Part curved(Scalar finest, Function<Vec, Face> nearest) {
        return new Part(Form.CURVED, nearest, face -> Mask.of(true), finest);
    }
}
