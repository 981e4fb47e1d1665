/** The same work on other engines, each written as its own documentation advises. */
@NullMarked
package dev.tsubu.bench.peer;

import org.jspecify.annotations.NullMarked;
