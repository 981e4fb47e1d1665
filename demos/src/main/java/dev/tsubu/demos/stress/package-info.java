/** Finds how many particles a machine can hold, for the command line and for the gallery. */
@NullMarked
package dev.tsubu.demos.stress;

import org.jspecify.annotations.NullMarked;
