/** Reads the 2D particle effect files of libGDX and its editors. */
@NullMarked
package dev.tsubu.systems.libgdx;

import org.jspecify.annotations.NullMarked;
