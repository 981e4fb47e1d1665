package dev.tsubu.engine.internal.plan;

import dev.tsubu.engine.column.Column;
import dev.tsubu.engine.column.FloatColumn;
import dev.tsubu.engine.column.VectorColumn;
import dev.tsubu.engine.formula.Scalar;
import dev.tsubu.engine.internal.entity.GroupState;
import dev.tsubu.engine.internal.entity.Section;
import java.util.List;

/**
 * Lets a newborn particle give as it takes, in one formula that asks about neighbours. Those that see it feel it for the whole
 * substep, though it lives only a part. So that formula's time step is the whole, and its forces are made up for the rest.
 */
public final class Reaction {
    // What the formula has added. These are never stored.
    private static final VectorColumn PUSH = new VectorColumn("push of the formula", Column.Kind.TEMPORARY);
    private static final FloatColumn DRAG = new FloatColumn("drag of the formula", Column.Kind.TEMPORARY);

    private final Trace trace;
    private final Scalar dt;

    /** Takes the groups that the formula looks at. Whether any of them looks back is known only when all are planned. */
    Reaction(Trace trace, List<GroupState> others) {
        this.trace = trace;
        GroupState group = trace.group;
        dt = Terms.shared(() -> isSeen(group, others) ? 1 : 0)
                .greaterThan(0)
                .select(Terms.shared(() -> group.activity.dt(Section.SUBSTEP)), trace.context.dt());
    }

    private static boolean isSeen(GroupState group, List<GroupState> others) {
        for (int i = 0; i < others.size(); i++) {
            if (others.get(i).searched.contains(group)) {
                return true;
            }
        }
        return false;
    }

    /** The seconds for which its neighbours feel it. */
    public Scalar dt() {
        return dt;
    }

    public void accelerate(int axis, Scalar acceleration) {
        add(PUSH.axis(axis), acceleration);
    }

    public void drag(Scalar rate) {
        add(DRAG, rate);
    }

    private void add(Column column, Scalar amount) {
        trace.write(column, Terms.node(Terms.scalar(trace.read(column)).add(amount)));
    }

    /**
     * Ends the formula with an implicit Euler step over the time before the birth. A greater acceleration would not do, since
     * a particle that is born as the step ends has no time to multiply it by.
     */
    void finish() {
        if (!trace.hasWritten(PUSH.x()) && !trace.hasWritten(DRAG)) {
            return;
        }
        Scalar unlived = dt.sub(trace.context.dt());
        Scalar slowing = Terms.scalar(trace.take(DRAG)).max(0).mul(unlived).add(1);
        for (int axis = 0; axis < trace.group.simulation.dimensions; axis++) {
            Column velocity = VectorColumn.VELOCITY.axis(axis);
            Scalar kick = Terms.scalar(trace.take(PUSH.axis(axis))).mul(unlived);
            trace.write(
                    velocity,
                    Terms.node(Terms.scalar(trace.read(velocity)).add(kick).div(slowing)));
        }
    }
}
