/** How a class gives its state names that outlast its code, for snapshots. Most programs have no need of it. */
@NullMarked
package dev.tsubu.engine.state;

import org.jspecify.annotations.NullMarked;
