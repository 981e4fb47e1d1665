package dev.tsubu.engine.internal.plan;

import dev.tsubu.engine.internal.entity.SimulationState;
import dev.tsubu.engine.internal.search.Survey;
import dev.tsubu.engine.internal.sweep.Batch;
import java.util.ArrayList;
import java.util.List;

/**
 * The moment before a system that looks at neighbours. The formulas that come before it are finished on the groups that it
 * concerns, and then its searches run.
 */
public final class Pause {
    public final Batch formulas;
    public final List<Survey> surveys = new ArrayList<>();

    Pause(SimulationState simulation) {
        formulas = new Batch(simulation);
    }
}
