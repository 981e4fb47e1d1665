package dev.tsubu.systems.collide;

import dev.tsubu.engine.formula.Lookup;
import dev.tsubu.engine.formula.Scalar;
import dev.tsubu.engine.formula.Vec;
import java.util.stream.IntStream;

/**
 * A collider's frame at one moment, in a formula.
 *
 * @param seconds from that moment to the end of the step
 */
record Pose(Lookup.Line line, Scalar seconds, Kinds kinds) {
    Vec origin() {
        return vec(Line.ORIGIN).sub(vec(Line.VELOCITY).mul(seconds));
    }

    Vec toLocal(Vec point) {
        Vec offset = turned(point.sub(origin()), seconds);
        return Vec.of(kinds.dimensions(), axis -> vec(Line.AXES + 3 * axis).dot(offset));
    }

    Vec toWorld(Vec point) {
        return origin().add(directionToWorld(point));
    }

    Vec directionToWorld(Vec direction) {
        Vec atStepEnd = IntStream.range(0, kinds.dimensions())
                .mapToObj(axis -> vec(Line.AXES + 3 * axis).mul(direction.get(axis)))
                .reduce(Vec::add)
                .orElseThrow();
        return turned(atStepEnd, seconds.negate());
    }

    /** The velocity of the collider's own point at a place in the world. */
    Vec velocityAt(Vec place) {
        Vec velocity = vec(Line.VELOCITY);
        return kinds.has(Kind.TURNING) ? velocity.add(cross(line.vec(Line.SPIN, 3), place.sub(origin()))) : velocity;
    }

    /** Turns a vector as the collider does in so many seconds, by Cayley's formula, which needs no sine. */
    private Vec turned(Vec vector, Scalar time) {
        if (!kinds.has(Kind.TURNING)) {
            return vector;
        }
        Vec turn = line.vec(Line.TURN, 3).mul(time);
        Vec across = cross(turn, vector);
        return vector.add(across.add(cross(turn, across))
                .mul(Scalar.of(2).div(turn.lengthSquared().add(1))));
    }

    private static Vec cross(Vec axis, Vec vector) {
        return vector.dimensions() == 2 ? vector.perpendicular().mul(axis.z()) : axis.cross(vector);
    }

    private Vec vec(int field) {
        return line.vec(field, kinds.dimensions());
    }
}
