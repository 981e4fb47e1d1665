package dev.tsubu.demos.scene;

import dev.tsubu.systems.hand.Pointer;

/** A scene that answers to a pointer. */
public interface Interactive {
    /** Moves and presses the pointer as a user might at this time. It plays until a real user does. */
    void script(double time, Pointer pointer);

    /** Responds to the pointer, at the start of each step. */
    default void respond(Pointer pointer) {}
}
