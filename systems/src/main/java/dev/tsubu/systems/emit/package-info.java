/** Where, when and how fast particles are born. */
@NullMarked
package dev.tsubu.systems.emit;

import org.jspecify.annotations.NullMarked;
