/**
 * Draws a simulation with OpenGL 3.3. {@link dev.tsubu.render.ParticleRenderer} needs only a current context and a
 * view-projection matrix; the {@code context} package can supply the one and {@code camera} the other.
 */
@NullMarked
package dev.tsubu.render;

import org.jspecify.annotations.NullMarked;
