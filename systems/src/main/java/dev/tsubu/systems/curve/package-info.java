/** Values that vary: by chance, over a life or a cycle, or both. */
@NullMarked
package dev.tsubu.systems.curve;

import org.jspecify.annotations.NullMarked;
