/** A snapshot as plain data, and its file. Not for use outside the engine. */
@NullMarked
package dev.tsubu.engine.internal.item;

import org.jspecify.annotations.NullMarked;
