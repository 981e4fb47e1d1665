/** The built-in scenes, one to a file. Copy one to start your own, and add it to the {@code Catalogue}. */
@NullMarked
package dev.tsubu.demos.scenes;

import org.jspecify.annotations.NullMarked;
