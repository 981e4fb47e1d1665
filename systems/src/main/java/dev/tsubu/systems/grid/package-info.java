/** Finding particles by where they are. */
@NullMarked
package dev.tsubu.systems.grid;

import org.jspecify.annotations.NullMarked;
