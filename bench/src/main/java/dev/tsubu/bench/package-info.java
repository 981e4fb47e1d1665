/** JMH benchmarks of the scenes beside their peers. {@code Report} runs them and prints the ratios. */
@NullMarked
package dev.tsubu.bench;

import org.jspecify.annotations.NullMarked;
