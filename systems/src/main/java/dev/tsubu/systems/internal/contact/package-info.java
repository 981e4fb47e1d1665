/** The solver of contacts. Not for use outside this module. */
@NullMarked
package dev.tsubu.systems.internal.contact;

import org.jspecify.annotations.NullMarked;
