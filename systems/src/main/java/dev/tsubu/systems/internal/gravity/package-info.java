/**
 * The solver of inverse-square forces, a fast multipole method after Dehnen, "A hierarchical O(N) force calculation
 * algorithm" (2002). A body's <i>source</i> is its mass or its charge. Not for use outside this module.
 */
@NullMarked
package dev.tsubu.systems.internal.gravity;

import org.jspecify.annotations.NullMarked;
