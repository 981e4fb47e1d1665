package dev.tsubu.engine;

import com.artemis.Aspect;
import java.util.List;

/**
 * A system that changes each particle from that particle's own values. It is fused with the formulas around it.
 *
 * <pre>{@code
 * public final class CoolingSystem extends FormulaSystem {
 *     public CoolingSystem() { super(Phase.LIFE, Aspect.all(Heat.class)); }
 *
 *     protected void define(Particle p) {
 *         Scalar rate = p.settings(Heat.class).scalar(heat -> heat.cooling);
 *         p.set(Heat.KELVIN, p.get(Heat.KELVIN).sub(rate.mul(p.dt())));
 *     }
 * }
 * }</pre>
 */
public abstract non-sealed class FormulaSystem extends GroupSystem {
    protected FormulaSystem(Phase phase, Aspect.Builder aspect) {
        super(phase, aspect);
    }

    /** Writes the formula. This runs when a group's structure changes, not for each particle or each step. */
    protected abstract void define(Particle p);

    /** Says, each step, how stiff the system is for this group, if it needs substeps. */
    protected void pace(Group group, Pace pace) {}

    @Override
    final List<Task> tasksOn(Group group) {
        return List.of(new Task(group, this::define, pace -> pace(group, pace)));
    }
}
