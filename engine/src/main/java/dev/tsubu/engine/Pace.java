package dev.tsubu.engine;

import dev.tsubu.engine.setting.Range;

/** Collects how fast a group's motion is, from which the engine chooses how many substeps it takes. */
public final class Pace {
    /** The most substeps in a step. Motion that needs more is refused. */
    public static final int MAX_SUBSTEPS = 256;

    /** The most radians of a swing, or of decay, in a substep. It keeps a spring's period within 0.2%. */
    private static final double MAX_TURN = 0.2;

    private double stiffness;
    private double drag;
    private int least;

    Pace() {}

    /** Adds a restoring acceleration for each metre of displacement, in 1/s²: for a spring, k/m. */
    public void addStiffness(double perSecondSquared) {
        stiffness += perSecondSquared;
    }

    /** Adds a drag rate, in 1/s. */
    public void addDrag(double perSecond) {
        drag += perSecond;
    }

    /** Asks for at least so many substeps. */
    public void atLeast(int substeps) {
        least = Math.max(least, substeps);
    }

    void reset() {
        stiffness = 0;
        drag = 0;
        least = 1;
    }

    int substeps(String group, double step) {
        double fastest = MAX_TURN * MAX_SUBSTEPS / step;
        if (!(stiffness <= fastest * fastest)) {
            throw refusal(group, "a stiffness over mass", stiffness, fastest * fastest, "/s²");
        } else if (!(drag <= fastest)) {
            throw refusal(group, "a drag", drag, fastest, "/s");
        }
        return Math.min(MAX_SUBSTEPS, Math.max(least, (int)
                Math.ceil(Math.max(Math.sqrt(stiffness), drag) * step / MAX_TURN)));
    }

    private static IllegalStateException refusal(String group, String what, double value, double most, String unit) {
        return new IllegalStateException("Group '" + group + "' has " + what + " of " + Range.format(value) + unit
                + " but " + MAX_SUBSTEPS + " substeps allow at most " + Range.format(Math.floor(most)) + unit
                + "; lower it, or shorten the step");
    }
}
