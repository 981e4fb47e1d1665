/** Finds each particle's neighbours, and runs a formula's loops over them. Not for use outside the engine. */
@NullMarked
package dev.tsubu.engine.internal.search;

import org.jspecify.annotations.NullMarked;
