package dev.tsubu.systems.collide;

import dev.tsubu.engine.Particle;
import dev.tsubu.engine.formula.Scalar;
import dev.tsubu.engine.formula.Vec;
import java.util.stream.IntStream;
import org.joml.Vector3fc;

/** A unit vector out of a surface. Floors and walls are so common that one along an axis has its own, shorter formulas. */
sealed interface Normal {
    /** The component of a vector along it. */
    Scalar of(Vec vector);

    /** Moves a vector along it. */
    Vec add(Vec vector, Scalar amount);

    Normal reversed();

    /** What is left of a vector without its component along the normal. */
    default Vec across(Vec vector) {
        return add(vector, of(vector).negate());
    }

    /** Makes a constant one from a direction of any length. */
    static Normal toward(Particle p, Vector3fc direction) {
        int[] axes = IntStream.range(0, p.dimensions())
                .filter(axis -> direction.get(axis) != 0)
                .toArray();
        if (axes.length == 0) {
            throw new IllegalArgumentException("A plane's normal lies along z, which a 2D simulation does not have");
        }
        return axes.length == 1
                ? new Axial(axes[0], direction.get(axes[0]) > 0)
                : new Any(p.vec(direction).direction());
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

        @Override
        public Normal reversed() {
            return new Any(unit.negate());
        }
    }

    record Axial(int axis, boolean positive) implements Normal {
        @Override
        public Scalar of(Vec vector) {
            return signed(vector.get(axis));
        }

        @Override
        public Vec add(Vec vector, Scalar amount) {
            return Vec.of(
                    vector.dimensions(),
                    each -> each == axis ? vector.get(each).add(signed(amount)) : vector.get(each));
        }

        @Override
        public Normal reversed() {
            return new Axial(axis, !positive);
        }

        private Scalar signed(Scalar value) {
            return positive ? value : value.negate();
        }
    }
}
