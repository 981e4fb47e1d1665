/** The command line: a class for each command. Results go to standard output, and all else to standard error. */
@NullMarked
package dev.tsubu.demos.cli;

import org.jspecify.annotations.NullMarked;
