package dev.tsubu.demos.cli;

import dev.tsubu.engine.setting.Range;

/** The limits of {@code --seconds} and {@code --fps}. */
final class Durations {
    private Durations() {}

    static double seconds(double value) {
        return new Range(0, 1e6, "s").check("--seconds", value);
    }

    static double fps(double value) {
        return new Range(0.01, 10_000, "").check("--fps", value);
    }
}
