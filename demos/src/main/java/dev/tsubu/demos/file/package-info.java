/** Scenes that come from users' files. */
@NullMarked
package dev.tsubu.demos.file;

import org.jspecify.annotations.NullMarked;
