package dev.tsubu.engine.internal.plan;

import dev.tsubu.engine.internal.entity.GroupState;
import dev.tsubu.engine.internal.entity.SimulationState;
import dev.tsubu.engine.internal.sweep.Batch;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A run of formula systems and the system that ends it, with the work that they have on all groups at present. */
public final class StagePlan {
    /** A system that is not a formula, or null where the run ends for another reason. */
    public final @Nullable ScheduledSystem closer;

    public final Batch formulas;
    public final Batch loops;

    /** The groups of a joint system. */
    public final List<GroupState> joined = new ArrayList<>();

    /** The time that it took in the last step. */
    public long nanos;

    final List<ScheduledSystem> formulaSystems;

    StagePlan(List<ScheduledSystem> formulaSystems, @Nullable ScheduledSystem closer, SimulationState simulation) {
        this.formulaSystems = List.copyOf(formulaSystems);
        this.closer = closer;
        formulas = new Batch(simulation);
        loops = new Batch(simulation);
    }

    /** Whether it has work on rows, or could have after the next planning. */
    public boolean mayTouchRows() {
        return !formulaSystems.isEmpty()
                || (closer != null && closer.kind() != ScheduledSystem.Kind.ORDINARY)
                || !formulas.items().isEmpty();
    }

    public boolean runsOrdinarySystem() {
        return closer != null
                && closer.kind() == ScheduledSystem.Kind.ORDINARY
                && closer.system().isEnabled();
    }

    public boolean isLockstep() {
        return closer != null && closer.isLockstep();
    }

    /** Whether the formulas of all groups must be done here. A column loop needs only those of its own groups. */
    boolean endsEveryPass() {
        return closer == null || runsOrdinarySystem();
    }
}
