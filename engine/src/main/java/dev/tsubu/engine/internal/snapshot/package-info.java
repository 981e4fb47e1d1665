/** Copies the objects that a simulation's systems and components can reach, and puts them back. */
@NullMarked
package dev.tsubu.engine.internal.snapshot;

import org.jspecify.annotations.NullMarked;
