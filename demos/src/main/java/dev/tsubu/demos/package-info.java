/** The app: its scenes, its gallery and its command line. */
@NullMarked
package dev.tsubu.demos;

import org.jspecify.annotations.NullMarked;
