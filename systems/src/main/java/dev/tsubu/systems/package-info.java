/**
 * The standard components and systems, by subject. They use only the engine's public API, so any of them can be a model
 * for your own. Start from {@link dev.tsubu.systems.Tsubu}.
 */
@NullMarked
package dev.tsubu.systems;

import org.jspecify.annotations.NullMarked;
