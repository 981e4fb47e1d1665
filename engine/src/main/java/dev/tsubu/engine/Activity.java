package dev.tsubu.engine;

import static java.util.Objects.requireNonNull;

import dev.tsubu.engine.column.VectorColumn;
import org.jspecify.annotations.Nullable;

/** What a group does in a step: its plan, and whether it sleeps or else how many substeps it takes. */
final class Activity {
    private static final long AWAKE = -1;

    /** Null until the first step. */
    @Nullable
    Plan plan;

    int substeps = 1;

    /** The first step that it slept through. */
    long asleepFrom = AWAKE;

    private final Group group;

    Activity(Group group) {
        this.group = group;
    }

    Plan plan() {
        return requireNonNull(plan);
    }

    void follow(Plan current) {
        if (!current.equals(plan)) {
            plan = current;
            wake();
        }
    }

    /** Settles, before the substeps, whether the group sleeps through them and if not how many it takes. */
    int choosePace(Pace pace) {
        if (isAsleep() && plan().disturbedSince(asleepFrom)) {
            wake();
        }
        substeps = awakeRows() == 0 ? 1 : plan().substeps(pace);
        return substeps;
    }

    float dt(Phase.Section section) {
        return (float) (group.simulation.stepSeconds() / (section == Phase.Section.SUBSTEP ? substeps : 1));
    }

    /** The number of rows that systems run on. */
    int awakeRows() {
        return isAsleep() ? 0 : group.table.count();
    }

    /** Where the rows with a time step of their own begin: a multiple of 64, or the end. */
    int firstNewborn() {
        return isAsleep() ? 0 : group.newborn.first();
    }

    void sleep() {
        if (isAsleep() || plan == null || plan.isRestless()) {
            return;
        }
        Simulation simulation = group.simulation;
        asleepFrom = simulation.steps() + (simulation.stepper.isStepping() ? 1 : 0);
        for (int axis = 0; group.has(VectorColumn.PREVIOUS_POSITION) && axis < simulation.dimensions(); axis++) {
            float[] previous = group.floats(VectorColumn.PREVIOUS_POSITION.axis(axis));
            System.arraycopy(group.floats(VectorColumn.POSITION.axis(axis)), 0, previous, 0, group.count());
        }
    }

    void wake() {
        asleepFrom = AWAKE;
    }

    boolean isAsleep() {
        return asleepFrom != AWAKE;
    }
}
