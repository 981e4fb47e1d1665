/**
 * What accelerates particles. Most forces are fields: add one as an entity and it acts on every moving group, add
 * {@link dev.tsubu.engine.Layers} beside it to choose which, or add it to a group to act on that alone.
 */
@NullMarked
package dev.tsubu.systems.force;

import org.jspecify.annotations.NullMarked;
