package dev.tsubu.engine;

import com.artemis.BaseSystem;
import com.artemis.annotations.SkipWire;
import org.jspecify.annotations.Nullable;

/**
 * An ordinary Artemis system that knows its phase and its simulation. It runs once a step, on the calling thread. Any
 * other Artemis system can be added too, and gets the simulation through a {@code @Wire Simulation} field.
 */
public abstract class SimulationSystem extends BaseSystem {
    private final transient Phase phase;

    @SkipWire
    private transient @Nullable Simulation simulation;

    protected SimulationSystem(Phase phase) {
        this.phase = phase;
    }

    public final Phase phase() {
        return phase;
    }

    protected final Simulation simulation() {
        if (simulation == null) {
            throw new IllegalStateException(
                    Schedule.nameOf(this) + " is not in a simulation yet; override initialize() to use it");
        }
        return simulation;
    }

    /** Called before the first system of each step. */
    protected void beginStep() {}

    /**
     * Called whenever the settings have been checked, and before the formulas' choices are: at least at the start of a step
     * and before its substeps. A system that keeps a table of settings for its formulas brings that up to date here.
     */
    protected void refresh() {}

    /** Called after the last system of each step. */
    protected void endStep() {}

    final void join(Simulation joined) {
        if (simulation != null) {
            throw new IllegalArgumentException(
                    Schedule.nameOf(this) + " already belongs to a simulation; make a new one for each");
        }
        simulation = joined;
    }
}
