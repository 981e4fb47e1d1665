/** Space in cells: grids of values that formulas sample and deposit into, and finding particles by where they are. */
@NullMarked
package dev.tsubu.systems.grid;

import org.jspecify.annotations.NullMarked;
