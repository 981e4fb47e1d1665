/** Ageing and death. */
@NullMarked
package dev.tsubu.systems.life;

import org.jspecify.annotations.NullMarked;
