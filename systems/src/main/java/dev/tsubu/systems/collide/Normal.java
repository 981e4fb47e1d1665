package dev.tsubu.systems.collide;

import dev.tsubu.engine.formula.Scalar;
import dev.tsubu.engine.formula.Vec;

/** A unit vector out of a surface. Floors are so common that theirs has its own, shorter formulas. */
sealed interface Normal {
    /** The component of a vector along it. */
    Scalar of(Vec vector);

    /** Moves a vector along it. */
    Vec add(Vec vector, Scalar amount);

    /** What is left of a vector without its component along the normal. */
    default Vec across(Vec vector) {
        return add(vector, of(vector).negate());
    }

    record Any(Vec unit) implements Normal {
        @Override
        public Scalar of(Vec vector) {
            return vector.dot(unit);
        }

        @Override
        public Vec add(Vec vector, Scalar amount) {
            return vector.add(unit.mul(amount));
        }
    }

    record Up() implements Normal {
        @Override
        public Scalar of(Vec vector) {
            return vector.y();
        }

        @Override
        public Vec add(Vec vector, Scalar amount) {
            return Vec.of(vector.dimensions(), axis -> axis == 1 ? vector.y().add(amount) : vector.get(axis));
        }
    }
}
