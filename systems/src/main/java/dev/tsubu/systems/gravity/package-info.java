/**
 * Particles that pull or push one another at any distance, by the inverse square. Give groups {@link
 * dev.tsubu.systems.gravity.MutualGravity} to attract by mass, or {@link dev.tsubu.systems.gravity.Charge} to act by sign.
 */
@NullMarked
package dev.tsubu.systems.gravity;

import org.jspecify.annotations.NullMarked;
