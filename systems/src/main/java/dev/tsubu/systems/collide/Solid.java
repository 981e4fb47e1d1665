package dev.tsubu.systems.collide;

import dev.tsubu.engine.formula.Scalar;
import dev.tsubu.engine.formula.Vec;
import dev.tsubu.engine.setting.Range;
import dev.tsubu.engine.state.Stored;
import dev.tsubu.systems.motion.Lengths;
import java.util.List;
import java.util.function.Function;
import org.joml.Vector2f;
import org.joml.Vector2fc;
import org.joml.Vector3f;
import org.joml.Vector3fc;

/** The shape of a {@link Collider}, about its position. */
@Stored("solid")
public sealed interface Solid {
    /** Everything behind the plane with this normal, which may have any length but zero. */
    @Stored(value = "solid plane", form = Stored.Form.VALUE)
    record Plane(float x, float y, float z) implements Solid {
        public Plane {
            Lengths.signed("A plane's normal", x, y, z);
            if (x == 0 && y == 0 && z == 0) {
                throw new IllegalArgumentException("A plane's normal is (0, 0, 0) but must have a direction");
            }
        }
    }

    /** A sphere or, in 2D, a circle. */
    @Stored(value = "solid sphere", form = Stored.Form.VALUE)
    record Sphere(float radius) implements Solid {
        public Sphere {
            Lengths.sizes("A sphere's radius", radius);
        }
    }

    /**
     * A box or, in 2D, a rectangle.
     *
     * @param roll degrees that it is turned anticlockwise about z, first
     * @param yaw degrees that it is then turned about y, in 3D
     */
    @Stored(value = "solid box", form = Stored.Form.VALUE)
    record Box(float width, float height, float depth, float roll, float yaw) implements Solid {
        public Box {
            Lengths.sizes("A box's size", width, height, depth);
            new Range(-360, 360, "°").check("A box's roll", roll);
            new Range(-360, 360, "°").check("A box's yaw", yaw);
        }

        /** Makes one that has no depth, as in 2D. */
        public Box(float width, float height) {
            this(width, height, 0);
        }

        public Box(float width, float height, float depth) {
            this(width, height, depth, 0, 0);
        }
    }

    /** All points within the radius of a line. With no radius it is a segment. */
    @Stored(value = "solid capsule", form = Stored.Form.VALUE)
    record Capsule(Vector3fc from, Vector3fc to, float radius) implements Solid {
        public Capsule {
            Lengths.signed("A capsule's end", from.x(), from.y(), from.z(), to.x(), to.y(), to.z());
            Lengths.sizes("A capsule's radius", radius);
            from = new Vector3f(from);
            to = new Vector3f(to);
        }
    }

    /** A closed outline in 2D, convex or not. It keeps each particle on the side where that is, so is also hollow. */
    @Stored(value = "solid polygon", form = Stored.Form.VALUE)
    record Polygon(List<Vector2fc> corners) implements Solid {
        public Polygon {
            new Range(3, Triangles.MOST, "").check("The number of a polygon's corners", corners.size());
            corners.forEach(corner -> Lengths.signed("A polygon's corner", corner.x(), corner.y()));
            corners = corners.stream().<Vector2fc>map(Vector2f::new).toList();
        }
    }

    /** Segments in 2D from each point to the next, which stop particles from either side. */
    @Stored(value = "solid chain", form = Stored.Form.VALUE)
    record Chain(List<Vector2fc> points) implements Solid {
        public Chain {
            new Range(2, Triangles.MOST, "").check("The number of a chain's points", points.size());
            points.forEach(point -> Lengths.signed("A chain's point", point.x(), point.y()));
            points = points.stream().<Vector2fc>map(Vector2f::new).toList();
        }
    }

    /** Square tiles in 2D, each this size, with the map's bottom left corner at the position. */
    @Stored("solid tiles")
    record Tiles(TileMap map, float size) implements Solid {
        public Tiles {
            Lengths.positive("A tile's size", size);
        }
    }

    /**
     * Ground that is centred on the position, and stops particles from either side. A line of samples runs along x; in 3D the
     * lines follow one another along z.
     *
     * @param height that of a sample of 1
     */
    @Stored(value = "solid height field", form = Stored.Form.VALUE)
    record HeightField(Samples heights, float width, float height, float depth) implements Solid {
        public HeightField {
            Lengths.positive("A height field's width", width);
            Lengths.sizes("A height field's size", height, depth);
        }

        /** Makes one that has no depth, as in 2D. */
        public HeightField(Samples heights, float width, float height) {
            this(heights, width, height, 0);
        }
    }

    /** Triangles in 3D, open or closed, which keep each particle on the side where it is. */
    @Stored(value = "solid mesh", form = Stored.Form.VALUE)
    record TriangleMesh(Triangles triangles, float scale) implements Solid {
        public TriangleMesh {
            Lengths.positive("A mesh's scale", scale);
        }

        public TriangleMesh(Triangles triangles) {
            this(triangles, 1);
        }
    }

    /** Signed distances, negative inside, at points this far apart along x, y and z. They are centred on the position. */
    @Stored(value = "solid sampled distance", form = Stored.Form.VALUE)
    record SampledDistance(Samples distances, float spacing) implements Solid {
        public SampledDistance {
            Lengths.positive("The spacing of samples", spacing);
        }
    }

    /**
     * Whatever a formula says. Each formula is compiled once, so keep it in a constant.
     *
     * @param formula gives the distance of a point from the surface, or somewhat less; it is negative inside
     * @param radius the solid lies within this of its position
     */
    @Stored("solid distance")
    record Distance(Function<Vec, Scalar> formula, float radius) implements Solid {
        public Distance {
            Lengths.positive("A solid's radius", radius);
        }
    }

    /** Makes a line in 2D that stops particles from either side. */
    static Solid segment(float fromX, float fromY, float toX, float toY) {
        return new Capsule(new Vector3f(fromX, fromY, 0), new Vector3f(toX, toY, 0), 0);
    }
}
