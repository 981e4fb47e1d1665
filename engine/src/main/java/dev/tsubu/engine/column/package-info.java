/**
 * The names of per-particle data. A column is a key, usually a constant of the component that declares it; each group
 * with that component has its own array for it.
 */
@NullMarked
package dev.tsubu.engine.column;

import org.jspecify.annotations.NullMarked;
