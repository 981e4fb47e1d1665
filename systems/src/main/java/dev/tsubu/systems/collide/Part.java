package dev.tsubu.systems.collide;

import dev.tsubu.engine.Particle;
import dev.tsubu.engine.formula.Mask;
import dev.tsubu.engine.formula.Scalar;
import dev.tsubu.engine.formula.Vec;
import java.util.List;
import java.util.function.Function;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.joml.Vector2fc;
import org.joml.Vector3f;

/**
 * A convex piece of a solid. Convexity is what makes sweeping simple: any tangent plane separates it from what is outside.
 *
 * @param nearest finds the nearest face to a point in the collider's frame
 */
record Part(Kind kind, Function<Vec, Face> nearest) {
    /** The least half-thickness of a solid, so that a point on its surface is clearly on one side. */
    private static final float THINNEST = 0.001f;

    enum Kind {
        /** A half-space. */
        FLAT,
        /** Particles are kept outside it. */
        SOLID,
        /** Particles are kept inside it. */
        HOLLOW
    }

    static List<Part> of(Particle p, Solid solid, boolean hollow) {
        Kind kind = hollow ? Kind.HOLLOW : Kind.SOLID;
        if (solid instanceof Solid.Plane plane) {
            Normal normal = Normal.toward(p, new Vector3f(plane.x(), plane.y(), plane.z()).mul(hollow ? -1 : 1));
            return List.of(new Part(Kind.FLAT, point -> new Face(normal.of(point), normal)));
        } else if (solid instanceof Solid.Sphere sphere) {
            return List.of(new Part(kind, point -> round(p, point, sphere.radius())));
        } else if (solid instanceof Solid.Capsule capsule) {
            return List.of(new Part(kind, point -> capsule(p, point, capsule)));
        } else if (solid instanceof Solid.Box box) {
            return box(p, box, hollow);
        }
        if (p.dimensions() != 2) {
            throw new IllegalArgumentException(
                    "A polygon collider needs a 2D simulation; in 3D use boxes and capsules");
        }
        List<Vector2fc> corners = ((Solid.Polygon) solid).corners();
        return IntStream.range(0, corners.size())
                .mapToObj(i -> {
                    Vector2fc from = corners.get(i);
                    Vector2fc to = corners.get((i + 1) % corners.size());
                    return of(p, Solid.segment(from.x(), from.y(), to.x(), to.y()), false)
                            .get(0);
                })
                .toList();
    }

    private static Stream<Part> walls(Normal normal, Scalar halfWidth) {
        return Stream.of(normal, normal.reversed())
                .map(inward ->
                        new Part(Kind.FLAT, point -> new Face(inward.of(point).add(halfWidth), inward)));
    }

    private static Face round(Particle p, Vec offset, float radius) {
        Vec normal = offset.lengthSquared().greaterThan(1e-30f).select(offset.direction(), p.vec(0, 1, 0));
        return new Face(offset.length().sub(Math.max(radius, THINNEST)), normal);
    }

    private static Face capsule(Particle p, Vec point, Solid.Capsule capsule) {
        Vec axis = p.vec(capsule.to()).sub(p.vec(capsule.from()));
        Vec offset = point.sub(p.vec(capsule.from()));
        Scalar along = offset.dot(axis.div(axis.lengthSquared().max(1e-30f))).clamp(0, 1);
        return round(p, offset.sub(axis.mul(along)), capsule.radius());
    }

    private static List<Part> box(Particle p, Solid.Box box, boolean hollow) {
        Vec half = p.vec(box.width(), box.height(), box.depth())
                .map(size -> size.mul(0.5f).max(THINNEST));
        List<Vector3f> axes = axes(box, p.dimensions());
        List<Normal> normals = axes.stream().map(axis -> Normal.toward(p, axis)).toList();
        if (hollow) {
            return IntStream.range(0, p.dimensions())
                    .boxed()
                    .flatMap(axis -> walls(normals.get(axis), half.get(axis)))
                    .toList();
        }
        return List.of(new Part(Kind.SOLID, point -> {
            Face face =
                    alignedBox(Vec.of(p.dimensions(), axis -> normals.get(axis).of(point)), half);
            Vec turned = p.vec(0, 0, 0);
            for (int axis = 0; axis < p.dimensions(); axis++) {
                turned = normals.get(axis)
                        .add(turned, ((Normal.Any) face.normal()).unit().get(axis));
            }
            return new Face(face.distance(), turned);
        }));
    }

    private static List<Vector3f> axes(Solid.Box box, int dimensions) {
        double roll = Math.toRadians(box.roll());
        double yaw = dimensions == 2 ? 0 : Math.toRadians(box.yaw());
        float cosRoll = (float) StrictMath.cos(roll);
        float sinRoll = (float) StrictMath.sin(roll);
        float cosYaw = (float) StrictMath.cos(yaw);
        float sinYaw = (float) StrictMath.sin(yaw);
        return List.of(
                        new Vector3f(cosRoll * cosYaw, sinRoll, -cosRoll * sinYaw),
                        new Vector3f(-sinRoll * cosYaw, cosRoll, sinRoll * sinYaw),
                        new Vector3f(sinYaw, 0, cosYaw))
                .subList(0, dimensions);
    }

    private static Face alignedBox(Vec point, Vec half) {
        Vec beyond = point.map(Scalar::abs).sub(half);
        Scalar most = beyond.axes().stream().reduce(Scalar::max).orElseThrow();
        Vec outside = beyond.map(excess -> excess.max(0));
        Mask isOutside = most.greaterThan(1e-12f);
        Vec outward = isOutside
                .select(outside, beyond.map(excess -> excess.equalTo(most).select(1, 0)))
                .direction();
        return new Face(
                isOutside.select(outside.length(), most),
                outward.combine(point, (out, side) -> side.lessThan(0).select(out.negate(), out)));
    }
}
