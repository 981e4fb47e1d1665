package dev.tsubu.systems.motion;

import dev.tsubu.engine.setting.Range;
import dev.tsubu.engine.setting.Setting;

/** Checks the dimensions of shapes, which are immutable and so are not settings. */
public final class Lengths {
    private static final Range SIZE = new Range(0, Setting.LIMIT, "m");
    private static final Range SIGNED = new Range(-Setting.LIMIT, Setting.LIMIT, "m");

    private Lengths() {}

    /** Throws unless all are finite and not negative. */
    public static void sizes(String name, float... metres) {
        for (float value : metres) {
            SIZE.check(name, value);
        }
    }

    /** Throws unless it is finite and more than zero. */
    public static void positive(String name, float metres) {
        if (SIZE.check(name, metres) == 0) {
            throw new IllegalArgumentException(name + " is 0 but must be more than that");
        }
    }

    /** Throws unless all are finite. */
    public static void signed(String name, float... metres) {
        for (float value : metres) {
            SIGNED.check(name, value);
        }
    }
}
