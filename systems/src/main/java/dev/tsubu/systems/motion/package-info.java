/** Where particles are and how they move. A substep is drift, kick, drift: half a move, the forces, half a move. */
@NullMarked
package dev.tsubu.systems.motion;

import org.jspecify.annotations.NullMarked;
