package dev.tsubu.systems.collide;

import static java.util.Objects.requireNonNull;

import dev.tsubu.engine.Code;
import dev.tsubu.engine.Particle;
import dev.tsubu.engine.Variable;
import dev.tsubu.engine.VecVariable;
import dev.tsubu.engine.column.FloatColumn;
import dev.tsubu.engine.column.VectorColumn;
import dev.tsubu.engine.formula.Lookup;
import dev.tsubu.engine.formula.Mask;
import dev.tsubu.engine.formula.Scalar;
import dev.tsubu.engine.formula.Vec;
import dev.tsubu.systems.internal.event.HitColumns;
import dev.tsubu.systems.motion.Velocity;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * The procedure that takes one particle through the colliders near its path: it answers the earliest hit, and sweeps what is
 * left of the path again, until that is clear.
 */
final class Collision {
    /** The most hits in one substep. At the last the particle stops where it is, so that nothing tunnels. */
    static final int ROUNDS = 8;

    /** What has sunk by less than the rest of its radius into a one-way surface is still on top of it. */
    private static final float ON_TOP = 0.9f;

    private final Code code;
    private final Kinds kinds;
    private final boolean reports;
    private final Walk walk;
    private final EarliestHit hit;
    private final VecVariable velocity;
    private final VecVariable acceleration;
    private final Variable drag;
    private final Variable dt;
    private final Variable skin;

    private final Crease crease;

    /** For measured colliders: what is noted, and the velocity but for what the present one has yet to be charged with. */
    private final Impulses.@Nullable Notes notes;

    private final VecVariable borne;

    /** Writes it, for groups whose hits are reported as events or for others. */
    Collision(Code code, Kinds kinds, boolean reports) {
        this.code = code;
        this.kinds = kinds;
        this.reports = reports;
        velocity = code.column(VectorColumn.VELOCITY);
        acceleration = code.inputVector(p -> p.get(VectorColumn.ACCELERATION));
        drag = code.column(FloatColumn.DRAG);
        dt = code.input(Particle::dt);
        skin = code.variable(
                code.input(p -> Reach.of(p, BounceSystem.viewOf(p)).skin()).get());
        Variable radius = code.variable(
                code.input(p -> Reach.of(p, BounceSystem.viewOf(p)).radius()).get());
        borne = code.vector();
        notes = kinds.has(Kind.MEASURED) ? new Impulses.Notes(code) : null;
        walk = new Walk(code, kinds);
        hit = new EarliestHit(code, kinds, walk, () -> new Reach(radius.get(), skin.get()));

        crease = new Crease(code, hit, walk.to, velocity, acceleration);

        VecVariable position = code.column(VectorColumn.POSITION);
        walk.from.set(code.column(Velocity.START).get());
        walk.to.set(position.get());
        walk.toSeconds.set(code.input(Particle::timeLeft).get());
        walk.fromSeconds.set(walk.toSeconds.get().add(dt.get()));
        walk.margin.set(new Reach(radius.get(), skin.get()).margin(kinds));
        hit.lastNormal.set(Vec.of(kinds.dimensions(), axis -> Scalar.of(0)));
        hit.lastNumber.set(-1);
        // A point's radius changes with the coordinates in play, so it need only be above.
        walk.above.set(new Reach(radius.get(), skin.get())
                .isOfPoint()
                .select(
                        Scalar.of(0),
                        radius.get().sub(skin.get().mul(2)).min(radius.get().mul(ON_TOP))));
        hit.round.set(0);
        walk.begin();
        Runnable answer = code.subroutine(this::answer);
        code.repeat(() -> hit.round.get().lessThan(ROUNDS), () -> code.when(hit.find(), answer, this::finish));
        position.set(walk.to.get());
    }

    private void finish() {
        hit.round.set(ROUNDS);
    }

    private void answer() {
        code.column(Velocity.DEFLECTED).set(1);
        if (reports) {
            code.subroutine(this::report).run();
        }
        Runnable answer = code.subroutine(this::bounce);
        if (kinds.has(Kind.HOLLOW)) {
            answer = unless(hit::leavesHollowAgain, this::keepInHollow, answer);
        }
        if (kinds.has(Kind.STICK)) {
            answer = unless(() -> Line.responds(line(), Collider.Response.STICK), this::stick, answer);
        }
        if (kinds.has(Kind.KILL)) {
            answer = unless(() -> Line.responds(line(), Collider.Response.KILL), this::kill, answer);
        }
        if (notes != null) {
            borne.set(velocity.get());
        }
        answer.run();
        if (notes != null) {
            code.when(
                    Line.responds(line(), Collider.Response.KILL).not(),
                    code.subroutine(() -> note(hit.place, velocity.get().sub(borne.get()))));
        }
        hit.round.set(hit.round.get().add(1));
    }

    private void note(Variable place, Vec change) {
        requireNonNull(notes)
                .add(new Pose(code.line(Walk.LINES, place.getBits()), walk.toSeconds.get(), kinds), touched(), change);
    }

    private Runnable unless(Supplier<Mask> condition, Runnable instead, Runnable usual) {
        return () -> code.when(condition.get(), code.subroutine(instead), usual);
    }

    private void report() {
        Impact impact = impact();
        Mask ends =
                Line.responds(line(), Collider.Response.BOUNCE).or(hit.isHeld()).not();
        code.when(
                impact.isBounce().or(ends).and(hit.leavesHollowAgain().not()),
                () -> HitColumns.record(
                        code,
                        line().scalar(Line.NUMBER),
                        impact.since.add(walk.toSeconds.get()),
                        impact.place(),
                        impact.velocityThen(),
                        hit.best.normal.get()));
    }

    private void kill() {
        Impact impact = impact();
        walk.to.set(impact.place());
        velocity.set(impact.velocityThen());
        code.kill();
        finish();
    }

    private void stick() {
        Vec surfaceVelocity = surfaceVelocity();
        Vec from = walk.from.get();
        Vec carried = from.add(touched().sub(poseAt(walk.fromSeconds.get()).toWorld(hit.point.get())));
        Scalar off = hit.best.distance.get();
        Vec held = carried.sub(
                hit.best.normal.get().mul(off.abs().greaterThan(skin.get()).select(off, Scalar.of(0))));
        walk.to.set(hit.isHeld().select(held, hit.isOn(Part.Form.FLAT).select(impact().place(), touched())));
        velocity.set(surfaceVelocity);
        finish();
    }

    /** Any slide along a curved inside leaves it, so sweeping that again would never end. */
    private void keepInHollow() {
        walk.begin();
        Vec normal = hit.best.normal.get();
        Scalar approach = normal.dot(surfaceVelocity().sub(velocity.get())).max(0);
        walk.to.set(walk.to.get().sub(normal.mul(hit.best.clearance.get())));
        velocity.set(velocity.get()
                .add(normal.mul(approach.mul(line().scalar(Line.RESTITUTION).add(1)))));
        code.when(isLastRound(), () -> walk.to.set(walk.from.get()));
    }

    private void bounce() {
        Impact impact = impact();
        Vec normal = hit.best.normal.get();
        Impact.Motion before = impact.motion;
        Scalar restitution = crease.restitution(impact, line().scalar(Line.RESTITUTION));
        Impact.Bounce bounce = impact.bounce(field -> field == Line.RESTITUTION ? restitution : line().scalar(field));
        walk.to.set(bounce.position());
        velocity.set(bounce.velocity());
        Mask isBounce = impact.isBounce();
        Mask stays = isBounce.not().or(restitution.equalTo(0));
        // The surface now bears this part of the force, which later hits must not take for a speed to bounce back.
        acceleration.set(
                before.acceleration().sub(normal.mul(stays.select(impact.normalAcceleration.min(0), Scalar.of(0)))));
        crease.follow(stays, impact.since.div(before.dt()), this::noteLast);
        crease.remember(before, stays, surfaceVelocity());
        walk.clearOf(hit.place.getBits());
        code.subroutine(this::goOnFromHit).run();
        code.when(isLastRound().and(isBounce.not()), () -> velocity.set(surfaceVelocity()));
    }

    private void noteLast(Variable place, Vec change) {
        if (notes != null) {
            note(place, change);
            borne.set(borne.get().add(change));
        }
    }

    /** Starts the rest of the path at the hit, and on the surface if it was inside. */
    private void goOnFromHit() {
        Scalar seconds = walk.fromSeconds.get().lerp(walk.toSeconds.get(), hit.best.share.get());
        Vec lift = hit.best.normal.get().mul(hit.best.distance.get().min(0).negate());
        walk.from.set(poseAt(seconds).toWorld(hit.point.get()).add(lift));
        walk.fromSeconds.set(seconds);
        code.when(isLastRound(), () -> walk.to.set(touched().add(lift)));
    }

    private Mask isLastRound() {
        return hit.round.get().equalTo(ROUNDS - 1);
    }

    private Impact impact() {
        return new Impact(
                new Impact.Motion(walk.to.get(), velocity.get(), acceleration.get(), drag.get(), dt.get()),
                hit.best.clearance.get(),
                new Normal.Any(hit.best.normal.get()),
                surfaceVelocity());
    }

    /** Where the collider has, by the end of the substep, carried the place of the hit. */
    private Vec touched() {
        return poseAt(walk.toSeconds.get()).toWorld(hit.point.get());
    }

    private Vec surfaceVelocity() {
        return poseAt(walk.toSeconds.get()).velocityAt(touched());
    }

    private Pose poseAt(Scalar seconds) {
        return new Pose(line(), seconds, kinds);
    }

    private Lookup.Line line() {
        return code.line(Walk.LINES, hit.place.getBits());
    }
}
