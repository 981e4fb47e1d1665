/** Finding a group's columns by name, for files, command lines and looks. */
@NullMarked
package dev.tsubu.systems.column;

import org.jspecify.annotations.NullMarked;
