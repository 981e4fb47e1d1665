package dev.tsubu.demos.scene;

/** Who a scene plays to. */
public enum Audience {
    /** A file, a test or a benchmark. */
    NONE,
    WINDOW,
    /** A window, for someone who has asked for less motion. */
    REDUCED_MOTION
}
