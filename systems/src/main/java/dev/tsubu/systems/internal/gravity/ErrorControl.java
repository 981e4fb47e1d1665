package dev.tsubu.systems.internal.gravity;

import dev.tsubu.engine.Substep;

/**
 * Keeps the tree's median error at the tolerance, by measuring it. The error that an angle gives differs tenfold between
 * shapes, so {@link Opening} is given the tolerance times a <i>slack</i>, which is learnt.
 *
 * <p>In each step a few probes nudge the slack. In the first step, and when nearly all of them miss the tolerance, many
 * probes set it anew, and the field is found again until it is good enough.
 */
final class ErrorControl {
    /** The slack before any field was measured. */
    static final float UNKNOWN = 0;

    /** The probes of an ordinary step. They fill the widest vector. */
    private static final int FEW = 16;

    /** So many of the few miss by chance in about one step of 500. */
    private static final int ALARM = 13;

    /** The share of the tolerance to aim at, which leaves room for the scatter of a sample. */
    private static final double AIM = 0.87;

    /** The change in the slack's logarithm if all of the few are on one side of the aim. */
    private static final double GAIN = 0.08;

    /** More slack would buy little time, and would cost the bodies whose error is far above the median. */
    private static final double MOST_SLACK = 2;

    /** These two bound the cost where rounding, and not the angle, makes the error. */
    private static final double LEAST_SLACK = 1e-3;

    private static final int MOST_RETRIES = 8;

    /** The only state that the solver keeps from step to step. */
    float slack = UNKNOWN;

    private final Probes probes;
    private int retries;

    ErrorControl(Probes probes) {
        this.probes = probes;
    }

    /** The tolerance to choose angles for. */
    float eased(float tolerance) {
        return slack == UNKNOWN ? tolerance : slack * tolerance;
    }

    /** Measures the first field of a step, and returns whether it must be found again. */
    boolean rejects(float tolerance, Substep substep) {
        if (slack == UNKNOWN) {
            slack = 1;
        } else {
            probes.draw(FEW, substep);
            if (probes.countAbove(tolerance) < ALARM) {
                scale(StrictMath.exp(GAIN * (1 - 2.0 * probes.countAbove(AIM * tolerance) / FEW)));
                return false;
            }
        }
        probes.draw(Probes.MOST, substep);
        retries = 0;
        return stillRejects(tolerance);
    }

    /** The same for a field that was found again. */
    boolean stillRejects(float tolerance) {
        double median = probes.medianError();
        float before = slack;
        // A slack that had to be cut is not raised at once, or it could swing between two values for ever.
        if (median > tolerance || retries == 0) {
            scale(AIM * tolerance / median);
        }
        return median > tolerance && slack < before && retries++ < MOST_RETRIES;
    }

    private void scale(double factor) {
        slack = (float) Math.max(LEAST_SLACK, Math.min(MOST_SLACK, slack * factor));
    }
}
