/** Writing files so that a failure loses nothing. */
@NullMarked
package dev.tsubu.engine.io;

import org.jspecify.annotations.NullMarked;
