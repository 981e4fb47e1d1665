/** What random numbers and the state hash are made from. */
@NullMarked
package dev.tsubu.engine.random;

import org.jspecify.annotations.NullMarked;
