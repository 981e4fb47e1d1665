/** The user's hand as a force: pointing, dragging, flicking, and what happens after letting go. */
@NullMarked
package dev.tsubu.systems.hand;

import org.jspecify.annotations.NullMarked;
