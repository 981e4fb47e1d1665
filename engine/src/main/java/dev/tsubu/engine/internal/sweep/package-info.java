/** Runs compiled formulas and users' loops over rows, shared between threads. Not for use outside the engine. */
@NullMarked
package dev.tsubu.engine.internal.sweep;

import org.jspecify.annotations.NullMarked;
