package dev.tsubu.engine;

import com.artemis.Aspect;
import java.util.List;

/**
 * A system that handles all its groups in one call for each substep, on the calling thread, and may hand work to the
 * simulation's threads. It is for solvers, whose particles act on those of other groups.
 */
public abstract non-sealed class JointSystem extends GroupSystem {
    protected JointSystem(Phase phase, Aspect.Builder aspect) {
        super(phase, aspect);
    }

    /** Handles one substep. It must not add or remove particles, entities or components. */
    protected abstract void process(Substep substep);

    /** Says, each step, how many substeps the system needs for this group. */
    protected void pace(Group group, Pace pace) {}

    /** Whether its groups must take the same substeps, and sleep and wake together. They do unless this says no. */
    protected boolean isLockstep() {
        return true;
    }

    @Override
    final List<Task> tasksOn(Group group) {
        return List.of(new Task(group, p -> {}, pace -> pace(group, pace)));
    }
}
