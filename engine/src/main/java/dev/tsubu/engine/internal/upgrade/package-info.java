/**
 * Turns the items of older snapshot formats into those of the present one. It works on names and numbers alone, so nothing
 * here changes when a class does. Not for use outside the engine.
 */
@NullMarked
package dev.tsubu.engine.internal.upgrade;

import org.jspecify.annotations.NullMarked;
