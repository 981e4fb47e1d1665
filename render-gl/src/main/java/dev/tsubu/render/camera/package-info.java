/** Cameras, which are arithmetic alone and need no context. Places on screen are in pixels from the top left. */
@NullMarked
package dev.tsubu.render.camera;

import org.jspecify.annotations.NullMarked;
