/** The storage of a group's rows. Not for use outside the engine. */
@NullMarked
package dev.tsubu.engine.internal.table;

import org.jspecify.annotations.NullMarked;
