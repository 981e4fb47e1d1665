/** Particles that collide with each other. */
@NullMarked
package dev.tsubu.systems.contact;

import org.jspecify.annotations.NullMarked;
