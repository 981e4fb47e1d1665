/** Shapes that particles cannot pass through. */
@NullMarked
package dev.tsubu.systems.collide;

import org.jspecify.annotations.NullMarked;
