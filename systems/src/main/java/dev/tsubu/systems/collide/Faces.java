package dev.tsubu.systems.collide;

import dev.tsubu.engine.formula.Lookup;
import dev.tsubu.engine.formula.Mask;
import dev.tsubu.engine.formula.Scalar;
import dev.tsubu.engine.formula.Vec;
import java.util.List;

/** The nearest face of each convex shape to a point, which is given from the shape's own origin. */
final class Faces {
    private Faces() {}

    static Scalar greatest(Vec vector) {
        return vector.axes().stream().reduce(Scalar::max).orElseThrow();
    }

    static Face plane(Vec point, Lookup.Line line) {
        Vec normal = line.vec(Line.SHAPE, point.dimensions());
        return new Face(normal.dot(point).add(line.scalar(Line.OFFSET)), normal);
    }

    static Face point(Vec point) {
        Mask apart = point.lengthSquared().greaterThan(1e-30f);
        return new Face(
                point.length(),
                apart.select(point.direction(), Vec.of(point.dimensions(), axis -> Scalar.of(axis == 1 ? 1 : 0))));
    }

    /** The segment runs from the origin along the side. */
    static Face segment(Vec point, Vec side) {
        Vec perLength = side.div(side.lengthSquared().max(1e-30f));
        Scalar along = point.dot(perLength).clamp(0, 1);
        Vec offset = point.sub(side.mul(along));
        // Close to a long segment the offset is mostly rounding. A second pass squares it to the side.
        Scalar further = offset.dot(perLength);
        Scalar allowed = further.max(along.negate()).min(along.complement());
        Face face = point(offset.sub(side.mul(allowed)));
        return new Face(face.distance(), face.normal(), further.equalTo(allowed).not());
    }

    static Face capsule(Vec point, Lookup.Line line) {
        int dimensions = point.dimensions();
        return segment(point.sub(line.vec(Line.SHAPE + 1, dimensions)), line.vec(Line.SHAPE + 4, dimensions))
                .grown(line.scalar(Line.SHAPE));
    }

    /** The corners go anticlockwise about the normal. Beyond the rim, the nearest edge is the one that the point is furthest outside. */
    static Face triangle(Vec point, List<Vec> corners, Vec normal) {
        Scalar most = Scalar.of(0);
        Vec from = corners.get(0);
        Vec to = corners.get(1);
        for (int i = 0; i < 3; i++) {
            Vec next = corners.get((i + 1) % 3);
            Scalar outside = point.sub(corners.get(i))
                    .dot(next.sub(corners.get(i)).cross(normal).direction());
            Mask further = outside.greaterThan(most);
            most = most.max(outside);
            from = further.select(corners.get(i), from);
            to = further.select(next, to);
        }
        Face edge = segment(point.sub(from), to.sub(from));
        Scalar height = point.sub(corners.get(0)).dot(normal);
        Mask isEdge = most.greaterThan(0);
        return new Face(
                isEdge.select(edge.distance(), height.abs()),
                isEdge.select(edge.normal(), normal.mul(height.lessThan(0).select(-1, 1))),
                isEdge);
    }

    /** The bottom left half of a square about the origin. What is inside leaves by the diagonal. */
    static Face slope(Vec point, Scalar half) {
        Vec up = Vec.of(2, axis -> Scalar.of((float) Math.sqrt(0.5)));
        Scalar above = point.dot(up);
        Scalar behind = Faces.greatest(point.negate()).sub(half);
        Mask onDiagonal = above.atLeast(behind);
        Mask atLeft = point.x().lessThan(point.y());
        Vec topLeft = new Vec(List.of(half.negate(), half));
        Vec from = onDiagonal.or(atLeft).select(topLeft, topLeft.negate());
        Vec to = onDiagonal.select(topLeft.negate(), Vec.of(2, axis -> half.negate()));
        Face rim = segment(point.sub(from), to.sub(from));
        Mask outside = above.max(behind).greaterThan(0);
        return new Face(
                outside.select(rim.distance(), above), outside.select(rim.normal(), up), outside.and(rim.isEdge()));
    }

    /** The box is centred on the origin. From inside, of two faces that are as near, the top or bottom is taken. */
    static Face box(Vec point, Vec half) {
        Vec beyond = point.map(Scalar::abs).sub(half);
        Scalar most = greatest(beyond);
        // Twice the positive part, with no branch.
        Vec outside = beyond.map(excess -> excess.add(excess.abs()));
        Mask isEdge = outside.axes().stream()
                .reduce(Scalar::add)
                .orElseThrow()
                .greaterThan(most.abs().mul(2));
        Mask alongY = beyond.y().equalTo(most);
        Mask alongX = beyond.x().equalTo(most).and(alongY.not());
        List<Mask> nearest = List.of(alongX, alongY, alongX.or(alongY).not());
        Vec outward = isEdge.select(
                outside.direction(),
                Vec.of(point.dimensions(), axis -> nearest.get(axis).select(1, 0)));
        return new Face(
                isEdge.select(outside.length().mul(0.5f), most),
                outward.combine(point, (out, side) -> side.lessThan(0).select(out.negate(), out)),
                isEdge);
    }
}
