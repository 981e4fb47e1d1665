/**
 * The simulation, its groups and its systems.
 *
 * <p>A {@link dev.tsubu.engine.Simulation} owns an Artemis world. An entity of that world is a
 * {@link dev.tsubu.engine.Group} of like particles, or something that acts on groups: a field, an emitter, a collider.
 * Components hold the settings that a group shares and declare its per-particle columns. Systems run in phases, and are
 * of three kinds:
 *
 * <ul>
 *   <li>a formula ({@link dev.tsubu.engine.FormulaSystem}, {@link dev.tsubu.engine.FieldSystem}), which touches only
 *       its own particle and is fused with its neighbours into one vector loop;
 *   <li>a {@link dev.tsubu.engine.ColumnSystem}, which is a plain loop over arrays, run in parallel;
 *   <li>any other Artemis system, which runs once a step on the calling thread.
 * </ul>
 */
@NullMarked
package dev.tsubu.engine;

import org.jspecify.annotations.NullMarked;
