package dev.tsubu.systems.collide;

import dev.tsubu.engine.formula.Mask;
import dev.tsubu.engine.formula.Scalar;
import dev.tsubu.engine.formula.Vec;

/**
 * The tangent plane of a shape at the point nearest to a place.
 *
 * @param distance from the plane to that place, negative inside the shape
 * @param isEdge whether that point is on an edge or a corner, where another shape may be flush with this one
 */
record Face(Scalar distance, Vec normal, Mask isEdge) {
    Face(Scalar distance, Vec normal) {
        this(distance, normal, Mask.of(false));
    }

    /** Returns that of the same shape, grown on all sides. */
    Face grown(Scalar by) {
        return new Face(distance.sub(by), normal, isEdge);
    }

    /** Returns that of all space but the shape. */
    Face reversed() {
        return new Face(distance.negate(), normal.negate());
    }
}
