/** The threads that share a step's work. Not for use outside the engine. */
@NullMarked
package dev.tsubu.engine.internal.work;

import org.jspecify.annotations.NullMarked;
