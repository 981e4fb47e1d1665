package dev.tsubu.systems.collide;

import dev.tsubu.engine.Code;
import dev.tsubu.engine.Variable;
import dev.tsubu.engine.VecVariable;
import dev.tsubu.engine.formula.Bits;
import dev.tsubu.engine.formula.Mask;
import dev.tsubu.engine.formula.Scalar;
import dev.tsubu.engine.formula.Vec;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.Supplier;

/**
 * The narrow phase: sweeps a path against each part that a {@link Walk} finds, and keeps the hit that comes first. Ties go by
 * the hits themselves, so the order of the colliders does not matter.
 *
 * <p>Edges and corners count as a skin smaller than they are. So where two solids are flush a face always answers before the
 * edge beside it, and a particle that slides along the faces never meets the seam.
 */
final class EarliestHit {
    /** The most steps of Newton's method toward a solid. A graze halves the way with each, and a face takes one. */
    private static final int MOST_STEPS = 24;

    /** A march along a path takes no more steps than this, and so may pass what is thinner than such a step. */
    private static final int MARCHES = 32;

    private static final int STEPS_IN_A_HOLLOW = 4;
    private static final float NEVER = 2;
    private static final float HELD = -Float.MAX_VALUE;

    /** Surfaces whose normals have a greater cosine than this count as the same. */
    private static final float ALIKE = 0.99f;

    /** The place of the collider's line. */
    final Variable place;

    final Hit best;

    /** The particle's place at the hit, in the collider's frame. */
    final VecVariable point;

    /** The hits that were answered before, in this substep; the normal of the last, and the number of its collider. */
    final Variable round;

    final VecVariable lastNormal;
    final Variable lastNumber;

    private final Code code;
    private final Kinds kinds;
    private final Walk walk;
    private final Supplier<Reach> reach;
    private final Hit offered;
    private final Runnable consider;

    private final Runnable search;

    EarliestHit(Code code, Kinds kinds, Walk walk, Supplier<Reach> reach) {
        this.code = code;
        this.kinds = kinds;
        this.walk = walk;
        this.reach = reach;
        place = code.variable();
        best = new Hit(code);
        offered = new Hit(code);
        point = code.vector();

        round = code.variable();
        lastNormal = code.vector();
        lastNumber = code.variable();
        consider = code.subroutine(this::consider);
        search = walk.subroutine(this::test);
    }

    /** Sweeps the walk's path, and returns whether it hits anything. */
    Mask find() {
        best.order.set(NEVER);
        search.run();
        return best.order.get().lessThan(NEVER);
    }

    /** Whether the particle began the substep on a sticky surface. */
    Mask isHeld() {
        return best.order.get().equalTo(HELD);
    }

    Mask isOn(Part.Form chosen) {
        return best.form.get().equalTo(chosen.number());
    }

    /** Whether the path, having just bounced inside a hollow, leaves that again. The plane is then the one at its end. */
    Mask leavesHollowAgain() {
        return isOn(Part.Form.HOLLOW)
                .and(code.line(Walk.LINES, place.getBits()).scalar(Line.NUMBER).equalTo(lastNumber.get()));
    }

    private void test(Part part) {
        if (kinds.has(Kind.STICK)) {
            // It needs no memory of having stuck: what starts a substep on the surface stays there.
            code.when(
                    Line.responds(walk.line(), Collider.Response.STICK)
                            .and(round.get().equalTo(0)),
                    () -> {
                        Face face = face(part, walk.start.get());
                        code.when(
                                face.distance().atMost(reach.get().hold()),
                                () -> offer(part, Scalar.of(HELD), Scalar.of(0), face, face.distance()));
                    });
        }
        switch (part.form()) {
            case FLAT -> testFlat(part);
            case SOLID, CURVED -> testSolid(part);
            case HOLLOW -> testHollow(part);
        }
    }

    private void testFlat(Part part) {
        Face atEnd = face(part, walk.end.get());
        code.when(atEnd.distance().lessThan(0), () -> {
            Scalar atStart = face(part, walk.start.get()).distance();
            Scalar crossing = atStart.div(atStart.sub(atEnd.distance()));
            Mask inside = atStart.atMost(0);
            offerIfDeep(
                    part,
                    inside.select(atStart, crossing),
                    inside.select(Scalar.of(0), crossing),
                    new Face(atStart.min(0), atEnd.normal()),
                    atEnd.distance());
        });
    }

    /**
     * Newton's method from the start. The distance from a convex part is convex along the path, so no step goes past the first
     * touch. Toward a curved part a step is no longer than the distance, as in sphere tracing.
     */
    private void testSolid(Part part) {
        boolean curved = part.form() == Part.Form.CURVED;
        Vec start = walk.start.get();
        Vec move = walk.end.get().sub(start);
        Variable reached = code.variable(Scalar.of(0));
        Variable stepsLeft = code.variable(Scalar.of(curved ? MOST_STEPS + 2 * MARCHES : MOST_STEPS));
        code.repeat(() -> stepsLeft.get().greaterThan(0), () -> {
            Scalar at = reached.get();
            Scalar left = stepsLeft.get().sub(1);
            Face face = face(part, start.add(move.mul(at)));
            Scalar closing = face.normal().dot(move).negate();
            Scalar atEnd = face.distance().sub(closing.mul(at.complement()));
            Scalar safe = at.add(face.distance()
                            .max(part.finest())
                            .div(move.safeLength())
                            .max(1f / MARCHES))
                    .min(1);
            Consumer<Scalar> goOn = next -> {
                reached.set(next);
                stepsLeft.set(left);
            };
            stepsLeft.set(0);
            Mask touches = face.distance().atMost(reach.get().skin().mul(0.25f)).or(left.equalTo(0));
            Scalar crossing = at.add(face.distance().div(closing.max(1e-20f))).clamp(0, 1);
            Scalar key = at.equalTo(0).and(face.distance().atMost(0)).select(face.distance(), crossing);
            if (curved) {
                code.when(
                        touches.and(isDeep(face, atEnd)),
                        () -> offerCurved(part, key, at, face, atEnd, at.equalTo(0)),
                        () -> code.when(
                                at.lessThan(1),
                                () -> goOn.accept(
                                        atEnd.lessThan(0).and(touches.not()).select(crossing.min(safe), safe))));
            } else {
                // A path that stays in front of a tangent plane misses.
                code.when(
                        atEnd.lessThan(0),
                        () -> code.when(
                                touches, () -> offerIfDeep(part, key, at, face, atEnd), () -> goOn.accept(crossing)));
            }
        });
    }

    /** A slide takes the plane halfway along. The one at its start would lag behind, and feed a swing in a bowl. */
    private void offerCurved(Part part, Scalar key, Scalar at, Face face, Scalar atEnd, Mask startsOnIt) {
        Vec half = walk.end.get().sub(walk.start.get()).mul(0.5f);
        Face halfway = face(part, walk.start.get().add(half));
        Scalar clearance = halfway.distance().add(halfway.normal().dot(half));
        Mask slides = startsOnIt
                .and(halfway.normal().dot(face.normal()).greaterThan(ALIKE))
                .and(clearance.lessThan(0));
        offer(
                part,
                key,
                at,
                new Face(face.distance(), slides.select(halfway.normal(), face.normal())),
                slides.select(clearance, atEnd));
    }

    /** Newton's method from the end, which is the one that lies outside the convex shape. */
    private void testHollow(Part part) {
        Face atEnd = face(part, walk.end.get());
        code.when(atEnd.distance().lessThan(0), () -> {
            Vec start = walk.start.get();
            Vec move = walk.end.get().sub(start);
            Variable reached = code.variable(Scalar.of(1));
            code.count(Bits.of(1), Bits.of(STEPS_IN_A_HOLLOW), step -> {
                Scalar at = reached.get();
                Face face = face(part, start.add(move.mul(at)));
                reached.set(at.sub(face.distance().div(face.normal().dot(move).min(-1e-20f)))
                        .clamp(0, 1));
            });
            Scalar at = reached.get();
            Face face = face(part, start.add(move.mul(at)));
            Mask again = walk.line().scalar(Line.NUMBER).equalTo(lastNumber.get());
            Face plane = new Face(face.distance(), again.select(atEnd.normal(), face.normal()));
            Scalar clearance = again.select(
                    atEnd.distance(),
                    face.distance().add(face.normal().dot(move).mul(at.complement())));
            Mask startsOnIt =
                    face(part, start).distance().atMost(reach.get().skin()).and(again.not());
            code.when(isDeep(plane, clearance), () -> offerCurved(part, at, at, plane, clearance, startsOnIt));
        });
    }

    private Face face(Part part, Vec at) {
        Face face = part.nearest().apply(at);
        Reach near = reach.get();
        return face.grown(face.isEdge().select(near.radius().sub(near.skin()), near.radius()));
    }

    /** An answered hit leaves the path's end on the surface but for rounding, which must not count as another. */
    private Mask isDeep(Face face, Scalar atEnd) {
        Vec outward = walk.pose().directionToWorld(face.normal());
        Mask isNew = round.get()
                .lessThan(kinds.dimensions())
                .and(outward.dot(lastNormal.get()).lessThan(ALIKE));
        return atEnd.lessThan(isNew.select(Scalar.of(0), reach.get().skin().mul(-0.5f)));
    }

    private void offerIfDeep(Part part, Scalar key, Scalar at, Face face, Scalar atEnd) {
        code.when(isDeep(face, atEnd), () -> offer(part, key, at, face, atEnd));
    }

    private void offer(Part part, Scalar key, Scalar at, Face face, Scalar atEnd) {
        code.when(key.atMost(best.order.get()).and(part.isOpen().apply(face)), () -> {
            offered.order.set(key);
            offered.form.set(part.form().number());
            offered.share.set(at);
            offered.distance.set(face.distance());
            offered.clearance.set(atEnd);
            offered.normal.set(face.normal());
            consider.run();
        });
    }

    /** Keeps the hit that was offered, unless it ties with the best and comes after it. */
    private void consider() {
        offered.normal.set(walk.pose().directionToWorld(offered.normal.get()));
        Runnable keep = code.subroutine(() -> {
            best.copy(offered);
            place.set(walk.place.get());
            point.set(walk.start.get().lerp(walk.end.get(), offered.share.get()));
        });
        code.when(
                offered.order.get().lessThan(best.order.get()),
                keep,
                () -> code.when(
                        precedes(
                                offered.tieBreakers(walk.line()),
                                best.tieBreakers(code.line(Walk.LINES, place.getBits()))),
                        keep));
    }

    private static Mask precedes(List<Scalar> these, List<Scalar> those) {
        Mask earlier = Mask.of(false);
        for (int i = these.size() - 1; i >= 0; i--) {
            earlier = these.get(i)
                    .lessThan(those.get(i))
                    .or(these.get(i).equalTo(those.get(i)).and(earlier));
        }
        return earlier;
    }
}
