package dev.tsubu.systems.collide;

import dev.tsubu.engine.Code;
import dev.tsubu.engine.Variable;
import dev.tsubu.engine.VecVariable;
import dev.tsubu.engine.formula.Mask;
import dev.tsubu.engine.formula.Scalar;
import dev.tsubu.engine.formula.Vec;
import java.util.function.BiConsumer;

/**
 * The part of a {@link Collision} that reconciles a hit with the one before it, where their planes meet at an angle. In a sharp
 * wedge each side would push the particle into the other without end. In a blunt one the first side would go on pushing after
 * the second has taken over, and keep the particle rocking.
 */
final class Crease {
    /** Two planes whose normals have a cosine beyond plus or minus this are parallel, and have no crease. */
    private static final float PARALLEL = 0.9999f;

    private final Code code;
    private final EarliestHit hit;
    private final VecVariable position;
    private final VecVariable velocity;
    private final VecVariable acceleration;

    /** Of the last hit: its collider's line, a place where the particle would just touch its plane, and that plane's velocity. */
    private final Variable line;

    private final VecVariable onPlane;
    private final VecVariable surfaceVelocity;

    /** What that added to the position and the velocity along its normal, if the particle stayed on the plane. */
    private final Variable lift;

    private final Variable kick;

    /** Takes the variables of the particle at the end of the substep. */
    Crease(Code code, EarliestHit hit, VecVariable position, VecVariable velocity, VecVariable acceleration) {
        this.code = code;
        this.hit = hit;
        this.position = position;
        this.velocity = velocity;
        this.acceleration = acceleration;
        line = code.variable();
        onPlane = code.vector();
        surfaceVelocity = code.vector();
        lift = code.variable();
        kick = code.variable();
    }

    /** Returns the restitution for a hit. Bounces to and fro in a crease must end, so the slow ones and the last ones have none. */
    Scalar restitution(Impact impact, Scalar usual) {
        Impact.Motion motion = impact.motion;
        Mask slow = impact.approach()
                .squared()
                .atMost(motion.acceleration().lengthSquared().mul(motion.dt().squared()));
        Mask late = hit.round.get().atLeast(Collision.ROUNDS - 3).and(cosine().lessThan(0));
        return exists().and(slow.or(late)).and(usual.lessThan(1)).select(Scalar.of(0), usual);
    }

    /**
     * Corrects the particle, along the plane that it has just hit, for the plane before.
     *
     * @param stays whether it stays on the plane that it has just hit
     * @param share of the substep that lies after the hit
     * @param changed is told the line of the collider before, and what that adds to the velocity
     */
    void follow(Mask stays, Scalar share, BiConsumer<Variable, Vec> changed) {
        Variable after = code.variable(share);
        code.when(exists().and(stays.or(cosine().greaterThan(0))), code.subroutine(() -> {
            Vec last = hit.lastNormal.get();
            Scalar cosine = cosine();
            Scalar sineSquared = cosine.squared().complement();
            // Along the present plane, by as much as clears the last one by 1.
            Vec out = last.sub(hit.best.normal.get().mul(cosine)).div(sineSquared);
            Scalar depth = last.dot(onPlane.get().sub(position.get()));
            Scalar approach = last.dot(surfaceVelocity.get().sub(velocity.get()));
            Mask sharp = cosine.lessThan(0);
            Mask pushes = sharp.and(depth.greaterThan(0));
            Scalar takenBack =
                    sharp.select(Scalar.of(0), sineSquared.mul(after.get()).negate());
            Scalar move = pushes.select(
                    depth, depth.min(0).max(takenBack.mul(after.get()).mul(lift.get())));
            Scalar push = pushes.select(approach.max(0), approach.min(0).max(takenBack.mul(kick.get())));
            position.set(position.get().add(out.mul(move)));
            velocity.set(velocity.get().add(out.mul(push)));
            acceleration.set(acceleration
                    .get()
                    .sub(out.mul(pushes.select(last.dot(acceleration.get()).min(0), Scalar.of(0)))));
            changed.accept(line, last.mul(push.div(sineSquared)));
        }));
    }

    /** Makes the present hit the last. Takes the particle as it was before that was answered. */
    void remember(Impact.Motion before, Mask stays, Vec velocityOfSurface) {
        Vec normal = hit.best.normal.get();
        line.set(hit.place.get());
        onPlane.set(before.position().sub(normal.mul(hit.best.clearance.get())));
        surfaceVelocity.set(velocityOfSurface);
        lift.set(stays.select(hit.best.clearance.get().negate(), Scalar.of(0)));
        kick.set(stays.select(normal.dot(velocity.get().sub(before.velocity())), Scalar.of(0)));
        hit.lastNormal.set(normal);
        hit.lastNumber.set(code.line(Walk.LINES, hit.place.getBits()).scalar(Line.NUMBER));
    }

    private Scalar cosine() {
        return hit.best.normal.get().dot(hit.lastNormal.get());
    }

    /** At a right angle the planes do not concern each other. Before the first hit the last normal is zero, which is the same. */
    private Mask exists() {
        Scalar size = cosine().abs();
        return size.greaterThan(0).and(size.lessThan(PARALLEL));
    }
}
