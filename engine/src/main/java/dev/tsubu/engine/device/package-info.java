/** What the engine needs of a GPU. The {@code render-gl} module has one that runs on OpenGL. */
@NullMarked
package dev.tsubu.engine.device;

import org.jspecify.annotations.NullMarked;
