/** Particles that pull on their neighbours. */
@NullMarked
package dev.tsubu.systems.link;

import org.jspecify.annotations.NullMarked;
