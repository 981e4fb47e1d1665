/** Traces the systems' formulas, and works out what each stage of a step does to each group. Not for use outside the engine. */
@NullMarked
package dev.tsubu.engine.internal.plan;

import org.jspecify.annotations.NullMarked;
