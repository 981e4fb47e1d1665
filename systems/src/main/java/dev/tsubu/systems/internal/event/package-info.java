/** How hits get from a formula to the events. Not for use outside this module. */
@NullMarked
package dev.tsubu.systems.internal.event;

import org.jspecify.annotations.NullMarked;
