/** Ways to get an OpenGL context, for programs that have none of their own: a window, or no window at all. */
@NullMarked
package dev.tsubu.render.context;

import org.jspecify.annotations.NullMarked;
