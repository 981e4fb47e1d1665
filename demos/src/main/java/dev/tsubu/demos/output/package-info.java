/** The files that the app writes. None appears under its name until it is whole. */
@NullMarked
package dev.tsubu.demos.output;

import org.jspecify.annotations.NullMarked;
