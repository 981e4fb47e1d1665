package dev.tsubu.engine;

import dev.tsubu.engine.internal.plan.Demand;

/** Collects how fast a group's motion is, from which the engine chooses how many substeps it takes. */
public final class Pace {
    /** The most substeps in a step. Motion that needs more is refused. */
    public static final int MAX_SUBSTEPS = Demand.MAX_SUBSTEPS;

    private final Demand demand;

    Pace(Demand demand) {
        this.demand = demand;
    }

    /** Adds a restoring acceleration for each metre of displacement, in 1/s²: for a spring, k/m. */
    public void addStiffness(double perSecondSquared) {
        demand.stiffness += perSecondSquared;
    }

    /** Adds a drag rate, in 1/s. */
    public void addDrag(double perSecond) {
        demand.drag += perSecond;
    }

    /** Asks for substeps of at most so many seconds. */
    public void noLongerThan(double seconds) {
        demand.longestSubstep = Math.min(demand.longestSubstep, seconds);
    }

    /** Asks for at least so many substeps. */
    public void atLeast(int substeps) {
        demand.leastSubsteps = Math.max(demand.leastSubsteps, substeps);
    }
}
