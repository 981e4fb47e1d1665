/** The cells of a grid, on the CPU and on a device: their values, deposits and diffusion. Not for use outside the engine. */
@NullMarked
package dev.tsubu.engine.internal.grid;

import org.jspecify.annotations.NullMarked;
