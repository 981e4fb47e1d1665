package dev.tsubu.engine;

import dev.tsubu.engine.setting.Range;
import dev.tsubu.engine.state.Stored;

/** Turns the host's frames, of any length, into fixed steps. */
@Stored(value = "clock", hashed = false)
public final class Clock {
    /** The share of a step by which a frame may fall short and still complete it: 144 frames of 1/144 s are 60 steps. */
    private static final double TOLERANCE = 1e-3;

    private static final Range FRAME = new Range(0, 1e9, "s");
    private static final Range TIME_SCALE = new Range(0, 1000, "");

    // The host's, and so not part of a snapshot.
    private final transient double step;
    private final transient int catchUp;
    private transient double timeScale = 1;

    /** Time that has passed and is not yet simulated, in steps. */
    @Stored("owed")
    private double owed;

    @Stored("dropped")
    private double dropped;

    @Stored("framed")
    private boolean framed;

    Clock(double step, int catchUp) {
        this.step = step;
        this.catchUp = catchUp;
    }

    public double timeScale() {
        return timeScale;
    }

    /** Sets how many simulated seconds pass in a real one; 0 pauses. The step stays as it is, so the results do too. */
    public void setTimeScale(double scale) {
        timeScale = TIME_SCALE.check("The time scale", scale);
    }

    /** How far to draw between the last step's start and its end, from 0 to 1. It is 1 after {@link Simulation#step()}. */
    public float interpolation() {
        return framed ? (float) Math.min(1, Math.max(0, owed)) : 1;
    }

    /** The simulated seconds that were skipped, in all, because a frame needed more steps than the catch-up cap. */
    public double droppedSeconds() {
        return dropped;
    }

    /**
     * During a step: the steps from its start to the end of the host's frame, at least 1. What the host moved before
     * this frame has that long to get there.
     */
    public double stepsToFrameEnd() {
        return framed && owed > TOLERANCE ? 1 + owed : 1;
    }

    /** Adds a frame, and returns the number of steps that are due. */
    int advance(double frameSeconds) {
        owed += FRAME.check("The frame time", frameSeconds) * timeScale / step;
        framed = true;
        double due = Math.floor(owed + TOLERANCE);
        double allowed = Math.min(due, Math.min(Integer.MAX_VALUE, Math.ceil(catchUp * Math.max(1, timeScale))));
        dropped += (due - allowed) * step;
        owed -= due - allowed;
        return (int) allowed;
    }

    /** Counts so many steps as taken or, if that is negative, as owed again. */
    void take(int steps) {
        owed -= steps;
    }

    /** Notes a step that no frame asked for. */
    void leaveFrames() {
        framed = false;
    }
}
