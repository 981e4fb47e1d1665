package dev.tsubu.systems.collide;

import dev.tsubu.engine.Particle;
import dev.tsubu.engine.column.FloatColumn;
import dev.tsubu.engine.column.VectorColumn;
import dev.tsubu.engine.formula.Lookup;
import dev.tsubu.engine.formula.Mask;
import dev.tsubu.engine.formula.Scalar;
import dev.tsubu.engine.formula.Vec;
import dev.tsubu.systems.motion.Radius;
import dev.tsubu.systems.motion.Velocity;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.IntFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The common case, in vectors: a particle that crosses just one plane, with nothing else near, bounces off it. */
final class PlaneBounce {
    /** Whether the particle may hit anything. */
    final Mask suspect;

    private final Particle p;
    private final Surroundings around;
    private final Reach reach;
    private final List<Scalar> clearances;
    /** How much further it could have gone without coming near a collider that has no slot. */
    private final @Nullable Scalar room;

    private final @Nullable Mask crowded;

    PlaneBounce(Particle p, Surroundings around, Reach reach) {
        this.p = p;
        this.around = around;
        this.reach = reach;
        clearances = around.slots.stream()
                .map(slot -> clearance(slot, p.position(), p.timeLeft()))
                .toList();
        room = around.mayHaveOthers()
                ? around.roomAround(p.get(Velocity.START), p.position(), reach.margin(around.kinds))
                : null;
        Stream<Mask> others = Stream.ofNullable(room).map(spare -> spare.atMost(0));
        Stream<Mask> held = around.kinds.has(Kind.STICK) ? around.slots.stream().map(this::holds) : Stream.empty();
        crowded = Stream.concat(others, held).reduce(Mask::or).orElse(null);
        suspect = Stream.concat(crossings(), Stream.ofNullable(crowded))
                .reduce(Mask::or)
                .orElse(Mask.of(false));
    }

    /**
     * Bounces those that it can, and marks them as deflected.
     *
     * @param reports whether a bounce makes an event, and so must be left to the {@link Collision}
     */
    void apply(boolean reports) {
        Map<Boolean, List<Integer>> byFloor = IntStream.range(0, clearances.size())
                .boxed()
                .collect(
                        Collectors.partitioningBy(slot -> around.slots.get(slot).isFloor()));
        // Each is about the particle as it came, and keeps its result only if no other's plane was crossed.
        Impact.Motion motion = new Impact.Motion(
                p.position(), p.velocity(), p.get(VectorColumn.ACCELERATION), p.get(FloatColumn.DRAG), p.dt());
        byFloor.forEach((floor, slots) -> slots.stream()
                .map(slot -> clearances.get(slot).lessThan(0))
                .reduce(Mask::or)
                .ifPresent(crosses -> p.when(
                        crowded == null ? crosses : crosses.and(crowded.not()),
                        () -> bounce(motion, slots, floor, reports))));
    }

    private void bounce(Impact.Motion motion, List<Integer> slots, boolean floor, boolean reports) {
        Lookup.Line line =
                field -> ofCrossed(slots, slot -> around.slots.get(slot).line.scalar(field));
        Impact impact = new Impact(
                motion,
                ofCrossed(slots, clearances::get),
                floor ? new Normal.Up() : new Normal.Any(line.vec(Line.SHAPE, p.dimensions())),
                line.vec(Line.VELOCITY, p.dimensions()));
        Impact.Bounce bounce = impact.bounce(line);
        Runnable keep = () -> {
            p.setPosition(bounce.position());
            p.setVelocity(bounce.velocity());
            p.set(Velocity.DEFLECTED, Scalar.of(1));
        };
        List<Mask> obstacles = othersCrossed(slots, bounce.position());
        if (room != null) {
            obstacles.add(room.atMost(
                    Faces.greatest(bounce.position().sub(motion.position()).map(Scalar::abs))));
        }
        if (around.kinds.has(Kind.STICK) || around.kinds.has(Kind.KILL)) {
            obstacles.add(Line.responds(line, Collider.Response.BOUNCE).not());
        }
        if (around.kinds.has(Kind.MEASURED)) {
            obstacles.add(line.scalar(Line.SLOT).atLeast(0));
        }
        if (reports) {
            obstacles.add(impact.isBounce());
        }
        obstacles.stream().reduce(Mask::or).ifPresentOrElse(any -> p.when(any.not(), keep), keep);
    }

    /** Returns the ways in which it may have crossed a second plane, beside one of these, or do so on the way to its new end. */
    private List<Mask> othersCrossed(List<Integer> slots, Vec end) {
        List<Mask> ways = new ArrayList<>();
        Mask earlier = Mask.of(false);
        for (int slot = 0; slot < clearances.size(); slot++) {
            Mask crossed = clearances.get(slot).lessThan(0);
            Mask later = clearance(around.slots.get(slot), end, p.timeLeft()).lessThan(0);
            if (!slots.contains(slot)) {
                ways.add(crossed.or(later));
            } else if (slots.size() > 1) {
                ways.add(crossed.and(earlier).or(later.and(crossed.not())));
                earlier = earlier.or(crossed);
            }
        }
        return ways;
    }

    private Scalar ofCrossed(List<Integer> slots, IntFunction<Scalar> value) {
        Scalar chosen = value.apply(slots.get(0));
        for (int slot : slots.subList(1, slots.size())) {
            chosen = clearances.get(slot).lessThan(0).select(value.apply(slot), chosen);
        }
        return chosen;
    }

    private Stream<Mask> crossings() {
        return clearances.stream().map(clearance -> clearance.lessThan(0));
    }

    private Mask holds(Surroundings.Slot slot) {
        return Line.responds(slot.line, Collider.Response.STICK)
                .and(clearance(slot, p.get(Velocity.START), p.timeLeft().add(p.dt()))
                        .atMost(reach.hold()));
    }

    private Scalar clearance(Surroundings.Slot slot, Vec point, Scalar seconds) {
        Scalar distance = slot.distance(point, seconds);
        return p.has(Radius.METRES) || around.mayHaveOthers() ? distance.sub(reach.radius()) : distance;
    }
}
