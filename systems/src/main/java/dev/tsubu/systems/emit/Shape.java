package dev.tsubu.systems.emit;

import dev.tsubu.engine.Particle;
import dev.tsubu.engine.formula.Lookup;
import dev.tsubu.engine.formula.Scalar;
import dev.tsubu.engine.formula.Vec;
import dev.tsubu.engine.setting.Range;
import dev.tsubu.engine.state.Stored;
import dev.tsubu.systems.motion.Lengths;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.joml.Vector3f;
import org.joml.Vector3fc;

/** A region about the origin in which births are spread evenly. Flat ones lie level in 3D, and in the plane in 2D. */
@FunctionalInterface
@Stored("shape")
public interface Shape {
    /** Draws a point. */
    Vec sample(Particle p);

    private static Vec flat(Particle p, Scalar across, Scalar along) {
        return p.vec(across, p.dimensions() == 2 ? along : Scalar.of(0), along);
    }

    /** Draws from 0 to 1 with the density rⁿ⁻¹, as a radius in n dimensions has: the greatest of n even draws. */
    private static Scalar radial(Particle p, int dimensions) {
        return Stream.generate(p::random).limit(dimensions).reduce(Scalar::max).orElseThrow();
    }

    /** Draws from a centred box with these sides, or from its surface, where each face gets its area's share. */
    private static Vec inBox(Particle p, boolean surface, float... sides) {
        Vec inside = Vec.of(sides.length, axis -> p.random(-0.5f, 0.5f).mul(sides[axis]));
        if (!surface) {
            return inside;
        }
        float[] areasUpTo = new float[sides.length + 1];
        for (int axis = 0; axis < sides.length; axis++) {
            areasUpTo[axis + 1] = areasUpTo[axis]
                    + sides[(axis + 1) % sides.length] * (sides.length == 3 ? sides[(axis + 2) % 3] : 1);
        }
        Scalar face = p.random(0, areasUpTo[sides.length]);
        Scalar side = p.random().lessThan(0.5f).select(-0.5f, 0.5f);
        return Vec.of(
                sides.length,
                axis -> face.atLeast(areasUpTo[axis])
                        .and(face.lessThan(areasUpTo[axis + 1]))
                        .select(side.mul(sides[axis]), inside.get(axis)));
    }

    /** The origin itself. */
    @Stored(value = "shape point", form = Stored.Form.VALUE)
    record Point() implements Shape {
        @Override
        public Vec sample(Particle p) {
            return p.vec(0, 0, 0);
        }
    }

    /** A line centred on the origin, whose ends are this far apart on each axis. */
    @Stored(value = "shape line", form = Stored.Form.VALUE)
    record Line(float x, float y, float z) implements Shape {
        public Line {
            Lengths.signed("A line's extent", x, y, z);
        }

        @Override
        public Vec sample(Particle p) {
            return p.vec(x, y, z).mul(p.random(-0.5f, 0.5f));
        }
    }

    /** The line of a flat circle, between two angles in degrees from the x axis. */
    @Stored(value = "shape circle", form = Stored.Form.VALUE)
    record Circle(float radius, float from, float to) implements Shape {
        public Circle {
            Lengths.sizes("A circle's radius", radius);
            new Range(-360, 360, "°").check("A circle's first angle", from);
            new Range(-360, 360, "°").check("A circle's last angle", to);
        }

        public Circle(float radius) {
            this(radius, -180, 180);
        }

        @Override
        public Vec sample(Particle p) {
            Scalar angle = p.random((float) Math.toRadians(from), (float) Math.toRadians(to));
            return flat(p, angle.cos(), angle.sin()).mul(radius);
        }
    }

    /** A flat ring, or with no inner radius a disc. */
    @Stored(value = "shape ring", form = Stored.Form.VALUE)
    record Ring(float innerRadius, float outerRadius) implements Shape {
        public Ring {
            Lengths.sizes("A ring's radius", innerRadius, outerRadius);
        }

        @Override
        public Vec sample(Particle p) {
            return new Circle(1)
                    .sample(p)
                    .mul(p.random(innerRadius * innerRadius, outerRadius * outerRadius)
                            .sqrt());
        }
    }

    /** A flat rectangle, or just its outline. */
    @Stored(value = "shape rectangle", form = Stored.Form.VALUE)
    record Rectangle(float width, float length, boolean outline) implements Shape {
        public Rectangle {
            Lengths.sizes("A rectangle's size", width, length);
        }

        public Rectangle(float width, float length) {
            this(width, length, false);
        }

        @Override
        public Vec sample(Particle p) {
            Vec point = inBox(p, outline, width, length);
            return flat(p, point.x(), point.y());
        }
    }

    /** The inside or the surface of a box or, in 2D, a rectangle. */
    @Stored(value = "shape box", form = Stored.Form.VALUE)
    record Box(float width, float height, float depth, boolean surface) implements Shape {
        public Box {
            Lengths.sizes("A box's size", width, height, depth);
        }

        /** Makes one that has no depth, as in 2D. */
        public Box(float width, float height) {
            this(width, height, 0);
        }

        public Box(float width, float height, float depth) {
            this(width, height, depth, false);
        }

        @Override
        public Vec sample(Particle p) {
            return inBox(p, surface, Arrays.copyOf(new float[] {width, height, depth}, p.dimensions()));
        }
    }

    /** The inside of a sphere or, in 2D, a circle. */
    @Stored(value = "shape ball", form = Stored.Form.VALUE)
    record Ball(float radius) implements Shape {
        public Ball {
            Lengths.sizes("A ball's radius", radius);
        }

        @Override
        public Vec sample(Particle p) {
            return Directions.any(p).mul(radial(p, p.dimensions()).mul(radius));
        }
    }

    /** The surface of a sphere or, in 2D, the line of a circle. */
    @Stored(value = "shape shell", form = Stored.Form.VALUE)
    record Shell(float radius) implements Shape {
        public Shell {
            Lengths.sizes("A shell's radius", radius);
        }

        @Override
        public Vec sample(Particle p) {
            return Directions.any(p).mul(radius);
        }
    }

    /** The inside or the sloping surface of a cone, or in 2D a triangle, that opens upward from a tip at the origin. */
    @Stored(value = "shape cone", form = Stored.Form.VALUE)
    record Cone(float radius, float height, boolean surface) implements Shape {
        public Cone {
            Lengths.sizes("A cone's size", radius, height);
        }

        public Cone(float radius, float height) {
            this(radius, height, false);
        }

        @Override
        public Vec sample(Particle p) {
            Vec rim = p.dimensions() == 3
                    ? new Circle(radius).sample(p)
                    : p.vec(1, 0, 0).mul(p.random().lessThan(0.5f).select(-radius, radius));
            Vec inBase = surface ? rim : rim.mul(radial(p, p.dimensions() - 1));
            return inBase.add(p.vec(0, height, 0)).mul(radial(p, p.dimensions() - (surface ? 1 : 0)));
        }
    }

    /** One of a set of points, such as a mesh's vertices or a logo's pixels, each as likely as the next. */
    @Stored(value = "shape points", form = Stored.Form.VALUE)
    record Points(List<Vector3fc> points) implements Shape {
        public Points {
            new Range(1, 1 << 22, "").check("The number of a shape's points", points.size());
            points.forEach(point -> Lengths.signed("A shape's point", point.x(), point.y(), point.z()));
            points = points.stream().<Vector3fc>map(Vector3f::new).toList();
        }

        @Override
        public Vec sample(Particle p) {
            Lookup table = new Lookup(3);
            IntStream.range(0, points.size()).forEach(line -> table.set(line, 0, points.get(line)));
            return table.line(p.random(0, points.size())
                            .floor()
                            .min(points.size() - 1)
                            .round())
                    .vec(0, p.dimensions());
        }
    }

    /** Another shape, moved off the origin. */
    @Stored("shape moved")
    record Moved(Shape shape, float x, float y, float z) implements Shape {
        public Moved {
            Lengths.signed("A shape's offset", x, y, z);
        }

        @Override
        public Vec sample(Particle p) {
            return shape.sample(p).add(p.vec(x, y, z));
        }
    }
}
