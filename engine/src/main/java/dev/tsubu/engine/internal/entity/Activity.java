package dev.tsubu.engine.internal.entity;

import dev.tsubu.engine.column.VectorColumn;
import dev.tsubu.engine.internal.table.Table;

/** Whether a group sleeps, and if not how many substeps it takes. */
public final class Activity {
    public static final long AWAKE = -1;

    public int substeps = 1;

    /** The first step that it slept through. */
    public long asleepFrom = AWAKE;

    /** Whether it has a plan, and none that could start it moving with no setting changed. */
    public boolean maySleep;

    private final GroupState group;

    Activity(GroupState group) {
        this.group = group;
    }

    public float dt(Section section) {
        return (float) exactDt(section);
    }

    public double exactDt(Section section) {
        return group.simulation.stepSeconds / (section == Section.SUBSTEP ? substeps : 1);
    }

    /** The number of rows that systems run on. */
    public int awakeRows() {
        return isAsleep() ? 0 : group.table.count();
    }

    /** Where the rows with a time step of their own begin: a multiple of 64, or the end. */
    public int firstNewborn() {
        return isAsleep() ? 0 : group.newborn.first();
    }

    public void sleep() {
        if (isAsleep() || !maySleep) {
            return;
        }
        SimulationState simulation = group.simulation;
        Table table = group.table;
        asleepFrom = simulation.steps + (simulation.isStepping() ? 1 : 0);
        for (int axis = 0; table.has(VectorColumn.PREVIOUS_POSITION.x()) && axis < simulation.dimensions; axis++) {
            Object previous = table.array(VectorColumn.PREVIOUS_POSITION.axis(axis));
            System.arraycopy(table.array(VectorColumn.POSITION.axis(axis)), 0, previous, 0, group.count());
        }
    }

    public void wake() {
        asleepFrom = AWAKE;
    }

    public boolean isAsleep() {
        return asleepFrom != AWAKE;
    }

    Runnable checkpoint() {
        int pace = substeps;
        long since = asleepFrom;
        boolean calm = maySleep;
        return () -> {
            substeps = pace;
            asleepFrom = since;
            maySleep = calm;
        };
    }
}
