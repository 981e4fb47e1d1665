/** Puts a playing scene on the screen, or in a file. */
@NullMarked
package dev.tsubu.demos.draw;

import org.jspecify.annotations.NullMarked;
