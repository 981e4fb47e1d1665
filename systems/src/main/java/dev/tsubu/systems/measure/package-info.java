/** Named figures of a simulation: sums, means, extremes and histograms of formulas, worked out when they are read. */
@NullMarked
package dev.tsubu.systems.measure;

import org.jspecify.annotations.NullMarked;
