package dev.tsubu.systems.collide;

import java.util.List;
import java.util.stream.IntStream;
import org.joml.Matrix3f;
import org.joml.Matrix3fc;
import org.joml.Quaternionf;
import org.joml.Vector3f;
import org.joml.Vector3fc;

/**
 * What one line of the table takes from a {@link Solid}.
 *
 * @param numbers what the line has from {@link Line#SHAPE} on
 * @param axes those of the frame that the numbers are in, within the collider's own
 * @param centre of a box in that frame that holds it
 * @param half half the size of that box
 * @param size the longest of the lengths that its formula works with
 */
@SuppressWarnings("ArrayRecordComponent")
record Geometry(Kind kind, float[] numbers, Matrix3fc axes, Vector3fc centre, Vector3fc half, float size) {
    private static final Matrix3fc UNTURNED = new Matrix3f();
    private static final Vector3fc ZERO = new Vector3f();

    /** Returns one for most solids, and for a hollow box one for each wall. */
    static List<Geometry> of(Solid solid, boolean hollow, int dimensions, ShapeStore store) {
        if (solid instanceof Solid.Plane plane) {
            Vector3f normal = flat(dimensions, new Vector3f(plane.x(), plane.y(), plane.z()));
            if (normal.x == 0 && normal.y == 0 && normal.z == 0) {
                throw new IllegalArgumentException(
                        "A plane's normal lies along z, which a 2D simulation does not have");
            }
            normal.div(Math.abs(normal.get(normal.maxComponent())));
            return List.of(plane(normal.div(hollow ? -normal.length() : normal.length()), 0));
        } else if (solid instanceof Solid.Sphere sphere) {
            return List.of(round(hollow ? Kind.HOLLOW : Kind.SPHERE, ZERO, ZERO, sphere.radius()));
        } else if (solid instanceof Solid.Capsule capsule) {
            return List.of(round(
                    hollow ? Kind.HOLLOW : Kind.CAPSULE,
                    flat(dimensions, capsule.from()),
                    flat(dimensions, capsule.to()),
                    capsule.radius()));
        } else if (solid instanceof Solid.Box box) {
            return box(box, hollow, dimensions);
        }
        if (hollow
                && (solid instanceof Solid.Tiles
                        || solid instanceof Solid.Distance
                        || solid instanceof Solid.SampledDistance)) {
            throw new IllegalArgumentException(
                    "A tile map or a signed distance cannot be hollow; give it the shape of the walls");
        }
        return List.of(store.geometryOf(solid));
    }

    /** Returns that of a solid whose pieces are in the {@link ShapeStore}, from this place, within these bounds. */
    static Geometry stored(Kind kind, int place, float[] bounds, float size) {
        Vector3f low = new Vector3f(bounds[0], bounds[1], bounds[2]);
        Vector3f high = new Vector3f(bounds[3], bounds[4], bounds[5]);
        return new Geometry(
                kind,
                new float[] {Float.intBitsToFloat(place)},
                UNTURNED,
                new Vector3f(low).add(high).mul(0.5f),
                high.sub(low).mul(0.5f),
                size);
    }

    private static Vector3f flat(int dimensions, Vector3fc vector) {
        return new Vector3f(vector.x(), vector.y(), dimensions == 2 ? 0 : vector.z());
    }

    private static Geometry plane(Vector3fc normal, float offset) {
        return new Geometry(
                Kind.PLANE, new float[] {normal.x(), normal.y(), normal.z(), offset}, UNTURNED, ZERO, ZERO, offset);
    }

    private static Geometry round(Kind kind, Vector3fc from, Vector3fc to, float radius) {
        Vector3f axis = to.sub(from, new Vector3f());
        return new Geometry(
                kind,
                new float[] {radius, from.x(), from.y(), from.z(), axis.x, axis.y, axis.z},
                UNTURNED,
                from.add(to, new Vector3f()).mul(0.5f),
                axis.absolute(new Vector3f()).mul(0.5f).add(radius, radius, radius),
                Math.max(from.length(), to.length()) + radius);
    }

    private static List<Geometry> box(Solid.Box box, boolean hollow, int dimensions) {
        Vector3f half = flat(dimensions, new Vector3f(box.width(), box.height(), box.depth()))
                .mul(0.5f);
        Matrix3f axes = Orientation.of(0, dimensions == 2 ? 0 : box.yaw(), box.roll(), new Quaternionf())
                .get(new Matrix3f());
        if (!hollow) {
            return List.of(
                    new Geometry(Kind.BOX, new float[] {half.x, half.y, half.z}, axes, ZERO, half, half.length()));
        }
        return IntStream.range(0, 2 * dimensions)
                .mapToObj(wall ->
                        plane(axes.getColumn(wall / 2, new Vector3f()).mul(wall % 2 == 0 ? 1 : -1), half.get(wall / 2)))
                .toList();
    }
}
