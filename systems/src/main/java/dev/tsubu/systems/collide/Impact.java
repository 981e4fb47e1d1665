package dev.tsubu.systems.collide;

import dev.tsubu.engine.Particle;
import dev.tsubu.engine.Settings;
import dev.tsubu.engine.column.FloatColumn;
import dev.tsubu.engine.column.VectorColumn;
import dev.tsubu.engine.formula.Mask;
import dev.tsubu.engine.formula.Scalar;
import dev.tsubu.engine.formula.Vec;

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

    /** Puts the particle back on the surface, with the velocity that it had there. */
    void rewind() {
        Vec change = acceleration.mul(since);
        Vec travelled = velocity.sub(change.mul(0.5f)).mul(since);
        p.setPosition(normal.add(p.position().sub(normal.across(travelled)), depth));
        p.setVelocity(p.velocity().sub(change));
    }

    void bounce(Settings<Collider> collider) {
        Scalar approach = normalAcceleration.mul(since).sub(normalSpeed).max(0);
        Scalar impulse = approach.mul(collider.scalar(c -> 1 + c.restitution));
        // Drag wears the impulse down for the rest of the substep; substeps keep that share under a fifth.
        Scalar worn = impulse.mul(p.get(FloatColumn.DRAG).mul(since));
        Scalar lift = impulse.sub(worn.mul(0.5f)).mul(since);
        // A hop that is over before the substep is ends in rest, which is how a ball's endless bounces end.
        Mask settles = lift.lessThan(depth);
        Scalar kick = impulse.sub(worn);
        Scalar normalKick = settles.select(kick.max(normalSpeed.negate()), kick);

        Vec sideways = normal.across(velocity);
        Mask isBounce = approach.greaterThan(normalAcceleration.abs().mul(p.dt()));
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
