package dev.tsubu.systems.collide;

import dev.tsubu.engine.Particle;
import dev.tsubu.engine.Procedure;
import dev.tsubu.engine.Settings;
import dev.tsubu.engine.formula.Lookup;
import dev.tsubu.engine.formula.Mask;
import dev.tsubu.engine.formula.Scalar;
import dev.tsubu.engine.formula.Vec;
import java.util.List;
import java.util.stream.IntStream;

/** What the vector loop knows of a group's colliders: the planes that have slots, and whether anything else is near. */
final class Surroundings {
    final Kinds kinds;
    final List<Slot> slots;

    private final Particle p;
    private final Settings<Colliders.View> view;

    /** A slot of {@link PlaneSlots}. */
    final class Slot {
        final Lookup.Line line;

        private final int number;

        private Slot(int number) {
            this.number = number;
            line = field -> view.scalar(v -> v.table.planes.lines[number][field]);
        }

        boolean isFloor() {
            return number == PlaneSlots.FLOOR;
        }

        /** The distance of a point from its plane, so many seconds before the step ends. */
        Scalar distance(Vec point, Scalar seconds) {
            Vec offset = point.sub(new Pose(line, seconds, kinds).origin());
            if (number >= 2 * kinds.dimensions()) {
                return Faces.plane(offset, line).distance();
            }
            Scalar along = offset.get(number / 2);
            if (!kinds.has(Kind.ROOM)) {
                return number % 2 == 0 ? along : along.negate();
            }
            return number % 2 == 0
                    ? along.add(line.scalar(Line.OFFSET))
                    : line.scalar(Line.OFFSET).sub(along);
        }
    }

    Surroundings(Particle p, Settings<Colliders.View> view) {
        this.p = p;
        this.view = view;
        kinds = view.choice(v -> v.kinds);
        int sides = 2 * kinds.dimensions();
        slots = IntStream.range(0, 2 * sides)
                .filter(slot -> slot >= sides
                        ? kinds.has(Kind.SLOPES)
                        : kinds.has(Kind.WALLS) || (slot == PlaneSlots.FLOOR && kinds.has(Kind.FLOOR)))
                .mapToObj(Slot::new)
                .toList();
    }

    /** Whether there can be a collider that has no slot. */
    boolean mayHaveOthers() {
        return kinds.hasBounded() || kinds.has(Kind.HOLLOW) || kinds.has(Kind.SLOPES) || kinds.has(Kind.TURNING);
    }

    /**
     * Returns how far, at the least, the colliders that have no slot are from all within a margin of a straight path. It errs on
     * the low side by an amount that depends on how they are listed, so it may decide only who is looked at more closely.
     */
    Scalar roomAround(Vec from, Vec to, Scalar margin) {
        Scalar most = view.scalar(v -> v.table.planes.overflows || v.table.hasHollows ? -1 : Float.MAX_VALUE);
        if (!kinds.hasBounded()) {
            return most;
        }
        Vec middle = from.add(to).mul(0.5f);
        Scalar mapped = ClearanceMap.at(view, v -> v.table.clearances, middle);
        if (PieceMap.mayShowAny(kinds)) {
            mapped = mapped.min(ClearanceMap.at(view, v -> v.table.pieces.clearances, middle));
        }
        Scalar toResting = mapped.max(boundsOf(0).distanceTo(middle));
        Scalar reach = Faces.greatest(to.sub(from).map(Scalar::abs)).mul(0.5f).add(margin);
        return toResting.min(boundsOf(1).distanceTo(middle)).min(most).sub(reach);
    }

    private Region boundsOf(int grid) {
        return Region.of(field -> view.scalar(v -> v.table.bounds(grid, field)), kinds.dimensions());
    }

    /** Runs a procedure that has a {@link Walk}, where a condition holds. */
    void run(Procedure procedure, Mask condition) {
        procedure.run(p, condition, view.choice(v -> v.arrays));
    }
}
