package dev.tsubu.demos.scene;

/** Movements for scripts. They use {@link StrictMath}, so a scripted scene has the same hash on every machine. */
public final class Motions {
    private Motions() {}

    /** Swings between −1 and 1 with this period, starting from 0. */
    public static float wave(double time, double period) {
        return (float) StrictMath.sin(2 * Math.PI * time / period);
    }

    /** Goes smoothly from 0 to 1 between two times. */
    public static float ease(double time, double start, double end) {
        double share = Math.max(0, Math.min(1, (time - start) / (end - start)));
        return (float) (share * share * (3 - 2 * share));
    }

    /** Whether the time lies in a span. */
    public static boolean during(double time, double start, double end) {
        return time >= start && time < end;
    }
}
