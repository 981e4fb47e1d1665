/** The window in which scenes are chosen, played with and looked into. */
@NullMarked
package dev.tsubu.demos.gallery;

import org.jspecify.annotations.NullMarked;
