package dev.tsubu.systems.collide;

import dev.tsubu.engine.Particle;
import dev.tsubu.engine.Settings;
import dev.tsubu.engine.column.FloatColumn;
import dev.tsubu.engine.column.VectorColumn;
import dev.tsubu.engine.formula.Mask;
import dev.tsubu.engine.formula.Scalar;
import dev.tsubu.engine.formula.Vec;
import dev.tsubu.systems.internal.event.HitColumns;

/** The moment at which a particle that ends its substep behind a plane crossed it, and what follows from that. */
final class Impact {
    private final Particle p;
    private final Normal normal;
    private final Scalar depth;

    /** At the end of the substep, relative to the surface. */
    private final Vec velocity;

    private final Vec acceleration;
    private final Scalar normalSpeed;
    private final Scalar normalAcceleration;

    /** The seconds from the impact to the end of the substep. */
    private final Scalar since;

    Impact(Particle p, Path.Meeting meeting, Vec surfaceVelocity) {
        this.p = p;
        normal = meeting.normal();
        depth = meeting.clearance().negate();
        velocity = p.velocity().sub(surfaceVelocity);
        acceleration = p.get(VectorColumn.ACCELERATION).sub(p.velocity().mul(p.get(FloatColumn.DRAG)));
        normalSpeed = normal.of(velocity);
        normalAcceleration = normal.of(acceleration);
        Scalar twiceDepth = depth.add(depth);
        Scalar speedAtSurface = normalSpeed
                .squared()
                .add(normalAcceleration.mul(twiceDepth))
                .max(0)
                .sqrt();
        // The distance over the mean speed, which unlike the usual root holds with no acceleration.
        since = twiceDepth.div(speedAtSurface.sub(normalSpeed).max(1e-20f)).min(p.dt());
    }

    /** Whether it came faster than a substep's force could bring it. If not, this is lasting contact. */
    Mask isBounce() {
        return approach().greaterThan(normalAcceleration.abs().mul(p.dt()));
    }

    /** Puts the particle back on the surface, with the velocity that it had there. */
    void rewind() {
        p.setPosition(place());
        p.setVelocity(velocityThen());
    }

    void report(Mask counts, int collider) {
        HitColumns.record(
                p,
                counts,
                collider,
                since.add(p.timeLeft()),
                place(),
                velocityThen(),
                normal.add(p.vec(0, 0, 0), Scalar.of(1)));
    }

    private Vec place() {
        Vec travelled = velocity.sub(acceleration.mul(since.mul(0.5f))).mul(since);
        return normal.add(p.position().sub(normal.across(travelled)), depth);
    }

    private Vec velocityThen() {
        return p.velocity().sub(acceleration.mul(since));
    }

    private Scalar approach() {
        return normalAcceleration.mul(since).sub(normalSpeed).max(0);
    }

    void bounce(Settings<Collider> collider) {
        Scalar impulse = approach().mul(collider.scalar(c -> 1 + c.restitution));
        // Drag wears the impulse down for the rest of the substep; substeps keep that share under a fifth.
        Scalar worn = impulse.mul(p.get(FloatColumn.DRAG).mul(since));
        Scalar lift = impulse.sub(worn.mul(0.5f)).mul(since);
        // A hop that is over before the substep is ends in rest, which is how a ball's endless bounces end.
        Mask settles = lift.lessThan(depth);
        Scalar kick = impulse.sub(worn);
        Scalar normalKick = settles.select(kick.max(normalSpeed.negate()), kick);

        Vec sideways = normal.across(velocity);
        Mask isBounce = isBounce();
        Scalar grip = normalKick
                .mul(collider.scalar(c -> c.friction))
                .div(sideways.safeLength())
                .min(1);
        Scalar lost = isBounce.select(collider.scalar(c -> c.bounceFriction), grip);
        // A bounce takes its share at once; lasting contact takes it evenly over the substep.
        Scalar lostFor = isBounce.select(since, p.dt().mul(0.5f));

        Vec loss = sideways.mul(lost);
        p.setPosition(normal.add(p.position(), lift.max(depth)).sub(loss.mul(lostFor)));
        p.setVelocity(normal.add(p.velocity(), normalKick).sub(loss));
    }
}
