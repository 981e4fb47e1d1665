/** Liquid made of particles. */
@NullMarked
package dev.tsubu.systems.fluid;

import org.jspecify.annotations.NullMarked;
