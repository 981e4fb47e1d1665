/** Carries out a step. Not for use outside the engine. */
@NullMarked
package dev.tsubu.engine.internal.step;

import org.jspecify.annotations.NullMarked;
