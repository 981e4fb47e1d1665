/** Shapes and text: in pixels through a {@code Painter}, or in the world through a {@code WorldSketch}. */
@NullMarked
package dev.tsubu.render.paint;

import org.jspecify.annotations.NullMarked;
