/**
 * What links, contacts and fluids share. They are solved by position with small substeps, after Macklin and others,
 * "Small Steps in Physics Simulation": each substep predicts a move, corrects it once, and takes the velocity from it.
 */
@NullMarked
package dev.tsubu.systems.matter;

import org.jspecify.annotations.NullMarked;
