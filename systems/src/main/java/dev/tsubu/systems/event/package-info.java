/** What happened to a group's particles in the last step: hits, deaths and broken links. */
@NullMarked
package dev.tsubu.systems.event;

import org.jspecify.annotations.NullMarked;
