/** The state behind a simulation, its entities and its groups. Not for use outside the engine. */
@NullMarked
package dev.tsubu.engine.internal.entity;

import org.jspecify.annotations.NullMarked;
