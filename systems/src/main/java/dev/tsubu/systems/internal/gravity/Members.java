package dev.tsubu.systems.internal.gravity;

import dev.tsubu.engine.Group;
import dev.tsubu.engine.column.FloatColumn;
import dev.tsubu.engine.column.VectorColumn;
import dev.tsubu.systems.internal.matter.Room;
import dev.tsubu.systems.motion.Mass;
import java.util.ArrayList;
import java.util.List;

/** The groups that act on each other by one law in this step, with their particles numbered in a row as bodies. */
public final class Members {
    final FloatColumn source;

    /** Whether like sources repel, with a force and not an acceleration. */
    final boolean electric;

    final List<Group> groups = new ArrayList<>();
    final Wrapping wrapping = new Wrapping();
    float softening;
    float tolerance;

    private float[] strengths = new float[0];
    private int[] starts = new int[1];

    public Members(FloatColumn source, boolean electric) {
        this.source = source;
        this.electric = electric;
    }

    public void clear() {
        groups.clear();
        softening = 0;
        tolerance = 1;
    }

    public void add(Group group, float strength, float softening, float tolerance) {
        int member = groups.size();
        groups.add(group);
        strengths = Room.of(strengths, member + 1);
        strengths[member] = strength;
        starts = Room.of(starts, member + 2);
        starts[member + 1] = starts[member] + group.count();
        this.softening = Math.max(this.softening, softening);
        this.tolerance = Math.min(this.tolerance, tolerance);
    }

    /** The number of bodies. */
    int count() {
        return starts[groups.size()];
    }

    /** The number of a member's first body, or one past the last body of all. */
    int start(int member) {
        return starts[member];
    }

    float strength(int member) {
        return strengths[member];
    }

    /** A particle with no mass of its own counts as 1 kg. */
    float sourceOf(int member, int row) {
        Group group = groups.get(member);
        return group.has(source) ? group.floats(source)[row] : 1;
    }

    /** The acceleration of a particle toward a unit source at unit distance. */
    double response(int member, int row) {
        return electric
                ? response(strengths[member], sourceOf(member, row), Mass.of(groups.get(member), row))
                : strengths[member];
    }

    /** The same for a charge. One with no mass is left alone, as its acceleration would be infinite. */
    static double response(double strength, float charge, float mass) {
        return mass > 0 ? -strength * charge / mass : 0;
    }

    /** Reads 0 from a column or an axis that the group lacks. */
    float get(int member, VectorColumn column, int axis, int row) {
        Group group = groups.get(member);
        return group.has(column.axis(axis)) ? group.floats(column.axis(axis))[row] : 0;
    }
}
