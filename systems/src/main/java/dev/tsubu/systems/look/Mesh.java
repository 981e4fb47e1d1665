package dev.tsubu.systems.look;

import dev.tsubu.engine.Group;

/** A component that joins its group's particles, and can be drawn in their place. Do not change the arrays. */
public interface Mesh {
    /** Returns two rows for each line. */
    default int[] lines(Group group) {
        return new int[0];
    }

    /** Returns three rows for each triangle, anticlockwise as seen from the side of their normal. */
    default int[] triangles(Group group) {
        return new int[0];
    }
}
