/** Scene files: YAML that describes what the Java builder does, from the same declarations. */
@NullMarked
package dev.tsubu.systems.file;

import org.jspecify.annotations.NullMarked;
