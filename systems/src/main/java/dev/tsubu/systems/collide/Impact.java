package dev.tsubu.systems.collide;

import dev.tsubu.engine.formula.Lookup;
import dev.tsubu.engine.formula.Mask;
import dev.tsubu.engine.formula.Scalar;
import dev.tsubu.engine.formula.Vec;

/**
 * The moment at which a particle that ends its substep behind a plane crossed it, and what follows from that.
 *
 * <p>The substep's path is a parabola, so that moment is known. Motion is linear, so a bounce is the path as it was plus the
 * effect of an impulse at that moment. That neither gains nor loses energy at restitution 1.
 */
final class Impact {

    final Motion motion;

    /** The seconds from the impact to the end of the substep. */
    final Scalar since;

    /** That of all forces and of drag, along the normal. */
    final Scalar normalAcceleration;

    private final Normal normal;
    private final Scalar depth;

    /** At the end of the substep, relative to the surface. */
    private final Vec velocity;

    private final Vec acceleration;
    private final Scalar normalSpeed;

    /** A particle at the end of a substep of so many seconds. */
    record Motion(Vec position, Vec velocity, Vec acceleration, Scalar drag, Scalar dt) {}

    /** Where it ends the substep instead, and how fast. */
    record Bounce(Vec position, Vec velocity) {}

    /** Takes the clearance of the particle from the plane, which is negative. */
    Impact(Motion motion, Scalar clearance, Normal normal, Vec surfaceVelocity) {
        this.motion = motion;
        this.normal = normal;
        depth = clearance.negate();
        velocity = motion.velocity.sub(surfaceVelocity);
        acceleration = motion.acceleration.sub(motion.velocity.mul(motion.drag));
        normalSpeed = normal.of(velocity);
        normalAcceleration = normal.of(acceleration);
        Scalar twiceDepth = depth.add(depth);
        Scalar speedAtSurface = normalSpeed
                .squared()
                .add(normalAcceleration.mul(twiceDepth))
                .max(0)
                .sqrt();
        // The distance over the mean speed, which unlike the usual root holds with no acceleration.
        since = twiceDepth.div(speedAtSurface.sub(normalSpeed).max(1e-20f)).min(motion.dt);
    }

    /** Whether it came faster than a substep's force could bring it. If not, this is lasting contact. */
    Mask isBounce() {
        return approach().greaterThan(normalAcceleration.abs().mul(motion.dt));
    }

    /** Where it met the surface. */
    Vec place() {
        Vec travelled = velocity.sub(acceleration.mul(since.mul(0.5f))).mul(since);
        return normal.add(motion.position.sub(normal.across(travelled)), depth);
    }

    Vec velocityThen() {
        return motion.velocity.sub(acceleration.mul(since));
    }

    /** Takes the line of the collider, for its restitution and friction. */
    Bounce bounce(Lookup.Line line) {
        Scalar impulse = approach().mul(line.scalar(Line.RESTITUTION).add(1));
        // Drag wears the impulse down for the rest of the substep; substeps keep that share under a fifth.
        Scalar worn = impulse.mul(motion.drag.mul(since));
        Scalar lift = impulse.sub(worn.mul(0.5f)).mul(since);
        // A hop that is over before the substep is ends in rest, which is how a ball's endless bounces end.
        Mask settles = lift.lessThan(depth);
        Scalar kick = impulse.sub(worn);
        Scalar normalKick = settles.select(kick.max(normalSpeed.negate()), kick);

        Vec sideways = normal.across(velocity);
        Mask isBounce = isBounce();
        Scalar grip = normalKick
                .mul(line.scalar(Line.FRICTION))
                .div(sideways.safeLength())
                .min(1);
        Scalar lost = isBounce.select(line.scalar(Line.BOUNCE_FRICTION), grip);
        // A bounce takes its share at once; lasting contact takes it evenly over the substep.
        Scalar lostFor = isBounce.select(since, motion.dt.mul(0.5f));

        Vec loss = sideways.mul(lost);
        return new Bounce(
                normal.add(motion.position, lift.max(depth)).sub(loss.mul(lostFor)),
                normal.add(motion.velocity, normalKick).sub(loss));
    }

    /** How fast it came toward the surface. */
    Scalar approach() {
        return normalAcceleration.mul(since).sub(normalSpeed).max(0);
    }
}
