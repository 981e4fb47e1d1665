/** What the solvers of matter share: packed bodies, lists of pairs, and batches for threads. Not for use outside this module. */
@NullMarked
package dev.tsubu.systems.internal.matter;

import org.jspecify.annotations.NullMarked;
