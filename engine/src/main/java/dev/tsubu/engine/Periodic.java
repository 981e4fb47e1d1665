package dev.tsubu.engine;

import org.joml.Vector3fc;

/**
 * A component that makes a box of space repeat, for the groups that its entity touches. {@link Neighbours} are then found
 * across the box's faces.
 */
public interface Periodic {
    Vector3fc boxCentre();

    Vector3fc boxSize();
}
