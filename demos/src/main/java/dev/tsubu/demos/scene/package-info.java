/** What a scene is, and how one is played. Nothing here uses OpenGL, so the app, tests and benchmarks share it. */
@NullMarked
package dev.tsubu.demos.scene;

import org.jspecify.annotations.NullMarked;
