/** Copies a simulation's state, hashes it, and puts it back. Not for use outside the engine. */
@NullMarked
package dev.tsubu.engine.internal.snapshot;

import org.jspecify.annotations.NullMarked;
