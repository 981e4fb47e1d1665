/** How particles look. These components are plain data, which a renderer reads; none needs OpenGL. */
@NullMarked
package dev.tsubu.systems.look;

import org.jspecify.annotations.NullMarked;
