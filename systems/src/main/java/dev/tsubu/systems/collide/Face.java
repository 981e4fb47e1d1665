package dev.tsubu.systems.collide;

import dev.tsubu.engine.formula.Scalar;
import dev.tsubu.engine.formula.Vec;

/**
 * The tangent plane of a shape at the point nearest to a place.
 *
 * @param distance from the plane to that place, negative inside the shape
 */
record Face(Scalar distance, Normal normal) {
    Face(Scalar distance, Vec normal) {
        this(distance, new Normal.Any(normal));
    }
}
