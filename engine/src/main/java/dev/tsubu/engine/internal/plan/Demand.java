package dev.tsubu.engine.internal.plan;

import dev.tsubu.engine.setting.Range;

/** Sums how fast a group's motion is, and turns that into a number of substeps. */
public final class Demand {
    public static final int MAX_SUBSTEPS = 256;

    /** The most radians of a swing, or of decay, in a substep. It keeps a spring's period within 0.2%. */
    private static final double MAX_TURN = 0.2;

    /** A length that was rounded down to a float must not cost one more substep. */
    private static final double ROUNDING = 1 + 1e-6;

    /** In 1/s². */
    public double stiffness;

    /** In 1/s. */
    public double drag;

    public int leastSubsteps;

    /** In seconds. */
    public double longestSubstep;

    /** The most that any one bounded field asks for. Few of those meet at one place, so they are not added up. */
    private double localStiffness;

    private double localDrag;

    /** Takes what a bounded field asks for. */
    void addLocal(Runnable pace) {
        double sharedStiffness = stiffness;
        double sharedDrag = drag;
        stiffness = 0;
        drag = 0;
        pace.run();
        localStiffness = Math.max(localStiffness, stiffness);
        localDrag = Math.max(localDrag, drag);
        stiffness = sharedStiffness;
        drag = sharedDrag;
    }

    void reset() {
        localStiffness = 0;
        localDrag = 0;
        stiffness = 0;
        drag = 0;
        leastSubsteps = 1;
        longestSubstep = Double.POSITIVE_INFINITY;
    }

    int substeps(String group, double step) {
        stiffness += localStiffness;
        drag += localDrag;
        double fastest = MAX_TURN * MAX_SUBSTEPS / step;
        if (!(stiffness <= fastest * fastest)) {
            throw refusal(group, "a stiffness over mass", stiffness, fastest * fastest, "/s²");
        } else if (!(drag <= fastest)) {
            throw refusal(group, "a drag", drag, fastest, "/s");
        } else if (!(longestSubstep * ROUNDING * MAX_SUBSTEPS >= step)) {
            throw new IllegalStateException("Group '" + group + "' needs substeps of at most "
                    + Range.format(longestSubstep) + " s but " + MAX_SUBSTEPS + " substeps are each "
                    + Range.format(step / MAX_SUBSTEPS) + " s; allow longer ones, or shorten the step");
        }
        double needed =
                Math.max(Math.max(Math.sqrt(stiffness), drag) * step / MAX_TURN, step / (longestSubstep * ROUNDING));
        return Math.min(MAX_SUBSTEPS, Math.max(leastSubsteps, (int) Math.ceil(needed)));
    }

    private static IllegalStateException refusal(String group, String what, double value, double most, String unit) {
        return new IllegalStateException("Group '" + group + "' has " + what + " of " + Range.format(value) + unit
                + " but " + MAX_SUBSTEPS + " substeps allow at most " + Range.format(Math.floor(most)) + unit
                + "; lower it, or shorten the step");
    }
}
