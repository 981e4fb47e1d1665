/** The solver of liquids. Not for use outside this module. */
@NullMarked
package dev.tsubu.systems.internal.fluid;

import org.jspecify.annotations.NullMarked;
