package dev.tsubu.systems.collide;

import dev.tsubu.engine.formula.Lookup;
import dev.tsubu.engine.formula.Mask;

/** The fields of one line of a {@link ColliderTable}. A vector takes three, in 2D too. */
final class Line {
    /** The corners of a box that holds it throughout the step. They come first, as {@link BoxGrid} wants. */
    static final int LOW = 0;

    static final int HIGH = 3;
    static final int KIND = 6;

    /** The collider's place among those that touch the group. */
    static final int NUMBER = 7;

    /** Where it is at the end of the step. */
    static final int ORIGIN = 8;

    static final int VELOCITY = 11;

    /** The three axes of its frame at the end of the step. */
    static final int AXES = 14;

    /** The numbers of its shape. A plane has its normal, and then the clearance of the origin. */
    static final int SHAPE = 23;

    static final int OFFSET = SHAPE + 3;

    static final int RESTITUTION = 30;
    static final int BOUNCE_FRICTION = 31;
    static final int FRICTION = 32;
    static final int RESPONSE = 33;

    /** Of two surfaces that coincide, the one with the lower rank answers. */
    static final int RANK = 34;

    /** The axis of the step's turn, times the tangent of half its angle, over the step's seconds. */
    static final int TURN = 35;

    /** The angular velocity, in radians a second. */
    static final int SPIN = 38;

    /** Its place among the colliders that are measured, or −1. */
    static final int SLOT = 41;

    static final int WIDTH = 42;

    private Line() {}

    static Mask responds(Lookup.Line line, Collider.Response response) {
        return line.scalar(RESPONSE).equalTo(response.number());
    }
}
