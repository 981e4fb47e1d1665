/** Thin wrappers of the OpenGL objects that the renderers share. Each needs a current context, to close as well. */
@NullMarked
package dev.tsubu.render.gl;

import org.jspecify.annotations.NullMarked;
