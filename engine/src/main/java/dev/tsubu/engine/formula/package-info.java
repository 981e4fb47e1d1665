/**
 * The values that formulas are written in. They are immutable and hold no number: each method records an operation,
 * which the engine later compiles into a loop over particles.
 *
 * <pre>{@code
 * Vec offset = centre.sub(p.position());
 * Scalar strength = offset.length().lessThan(2).select(5, 0);
 * p.accelerate(offset.direction().mul(strength));
 * }</pre>
 */
@NullMarked
package dev.tsubu.engine.formula;

import org.jspecify.annotations.NullMarked;
