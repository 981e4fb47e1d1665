package dev.tsubu.systems.emit;

import dev.tsubu.engine.Particle;
import dev.tsubu.engine.formula.Scalar;
import dev.tsubu.engine.formula.Vec;
import dev.tsubu.systems.motion.Lengths;
import java.util.stream.Stream;

/** A region about the origin in which births are spread evenly. */
@FunctionalInterface
public interface Shape {
    /** Draws a point. */
    Vec sample(Particle p);

    /** The origin itself. */
    record Point() implements Shape {
        @Override
        public Vec sample(Particle p) {
            return p.vec(0, 0, 0);
        }
    }

    /** A line centred on the origin, whose ends are this far apart on each axis. */
    record Line(float x, float y, float z) implements Shape {
        public Line {
            Lengths.signed("A line's extent", x, y, z);
        }

        @Override
        public Vec sample(Particle p) {
            return p.vec(x, y, z).mul(p.random(-0.5f, 0.5f));
        }
    }

    /** The inside of a box or, in 2D, a rectangle. */
    record Box(float width, float height, float depth) implements Shape {
        public Box {
            Lengths.sizes("A box's size", width, height, depth);
        }

        @Override
        public Vec sample(Particle p) {
            return p.vec(width, height, depth).map(size -> size.mul(p.random(-0.5f, 0.5f)));
        }
    }

    /** The inside of a sphere or, in 2D, a circle. */
    record Ball(float radius) implements Shape {
        public Ball {
            Lengths.sizes("A ball's radius", radius);
        }

        @Override
        public Vec sample(Particle p) {
            // The greatest of n even draws has the density rⁿ⁻¹, as the radius in n dimensions must.
            Scalar share = Stream.generate(p::random)
                    .limit(p.dimensions())
                    .reduce(Scalar::max)
                    .orElseThrow();
            return Directions.any(p).mul(share.mul(radius));
        }
    }

    /** The surface of a sphere or, in 2D, the line of a circle. */
    record Shell(float radius) implements Shape {
        public Shell {
            Lengths.sizes("A shell's radius", radius);
        }

        @Override
        public Vec sample(Particle p) {
            return Directions.any(p).mul(radius);
        }
    }

    /** A flat ring, or with no inner radius a disc: level in 3D, and in the plane in 2D. */
    record Ring(float innerRadius, float outerRadius) implements Shape {
        public Ring {
            Lengths.sizes("A ring's radius", innerRadius, outerRadius);
        }

        @Override
        public Vec sample(Particle p) {
            Scalar radius = p.random(innerRadius * innerRadius, outerRadius * outerRadius)
                    .sqrt();
            Scalar angle = Directions.anyAngle(p);
            return p.vec(angle.cos(), p.dimensions() == 2 ? angle.sin() : Scalar.of(0), angle.sin())
                    .mul(radius);
        }
    }
}
