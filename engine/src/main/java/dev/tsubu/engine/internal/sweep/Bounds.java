package dev.tsubu.engine.internal.sweep;

/** A box, as it is at the time, outside which a program changes nothing. */
public interface Bounds {
    /** Returns where its face is on an axis: the lower for side −1, and the upper for 1. */
    float face(int axis, int side);
}
