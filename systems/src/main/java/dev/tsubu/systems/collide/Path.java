package dev.tsubu.systems.collide;

import dev.tsubu.engine.Particle;
import dev.tsubu.engine.Settings;
import dev.tsubu.engine.formula.Mask;
import dev.tsubu.engine.formula.Scalar;
import dev.tsubu.engine.formula.Vec;
import dev.tsubu.systems.motion.Placed;
import dev.tsubu.systems.motion.Radius;
import dev.tsubu.systems.motion.Velocity;

/** A particle's straight path through this substep, in the frame of one collider. */
final class Path {
    /** Each step of the search lands on a tangent plane; three reach any face of a box, and a sphere closely. */
    private static final int SEARCH_STEPS = 4;

    final Vec start;
    final Vec end;
    private final Particle p;

    /** The clearance below which it touches: 0, or for an inactive collider one that nothing has. */
    private final Scalar reach;

    /**
     * Where a path meets a part.
     *
     * @param clearance of the path's end from the tangent plane there, negative for a hit
     * @param share of the path that lies before that plane
     */
    record Meeting(Scalar clearance, Normal normal, Scalar share) {}

    Path(Particle p, Settings<Collider> collider) {
        this.p = p;
        Vec velocity = collider.vec(Placed::travelVelocity);
        Vec origin = collider.vec(Placed::stepEnd).sub(velocity.mul(p.timeLeft()));
        reach = collider.scalar(c -> c.active ? 0 : Float.NEGATIVE_INFINITY);
        start = p.get(Velocity.START).sub(origin.sub(velocity.mul(p.dt())));
        end = p.position().sub(origin);
    }

    /** The nearest face to a point, moved out by the particle's radius and facing the side that particles are on. */
    Face face(Part part, Vec point) {
        Face face = part.nearest().apply(point);
        Face facing = part.kind() == Part.Kind.HOLLOW
                ? new Face(face.distance().negate(), face.normal().reversed())
                : face;
        return p.has(Radius.METRES) ? new Face(facing.distance().sub(Radius.of(p)), facing.normal()) : facing;
    }

    /** A quick test that holds for every path that hits. */
    Mask mayHit(Part part) {
        Scalar clearance = face(part, end).distance();
        return part.kind() == Part.Kind.SOLID
                ? clearance.lessThan(end.sub(start).length().add(reach))
                : clearance.lessThan(reach);
    }

    /** Finds the first touch by Newton's method, from the end of the path that is outside the convex shape. */
    Meeting meet(Part part) {
        Vec move = end.sub(start);
        boolean fromStart = part.kind() == Part.Kind.SOLID;
        Scalar share = Scalar.of(fromStart ? 0 : 1);
        Vec point = fromStart ? start : end;
        for (int step = 1; ; step++) {
            Face face = face(part, point);
            Scalar closing = face.normal().of(move).negate();
            Scalar clearance = part.kind() == Part.Kind.FLAT
                    ? face.distance()
                    : face.distance().sub(closing.mul(share.complement()));
            Scalar crossing =
                    share.add(face.distance().div(closing.max(1e-20f))).clamp(0, 1);
            if (part.kind() == Part.Kind.FLAT || step == SEARCH_STEPS) {
                return new Meeting(clearance, face.normal(), crossing);
            }
            // A path that stays in front of a tangent plane misses, and the search stays where it showed that.
            share = clearance.lessThan(0).select(crossing, share);
            point = start.add(move.mul(share));
        }
    }
}
