/** The GPU back end: groups in storage buffers, and formulas as compute shaders. */
@NullMarked
package dev.tsubu.render.compute;

import org.jspecify.annotations.NullMarked;
