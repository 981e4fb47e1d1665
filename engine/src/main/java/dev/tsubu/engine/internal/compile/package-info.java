/**
 * Turns a formula's expression into loops: {@code Listing} orders it, {@code Cutter} cuts it into pieces, and a
 * {@code KernelWriter} makes each piece a class. Not for use outside the engine.
 */
@NullMarked
package dev.tsubu.engine.internal.compile;

import org.jspecify.annotations.NullMarked;
