package dev.tsubu.engine.internal.compile;

import dev.tsubu.engine.column.Column;
import org.jspecify.annotations.Nullable;

/**
 * In a loop over others: the place in a column of the other that is being visited.
 *
 * @param options if there are any, the column is of ints, and says which of these arrays holds the row's own value
 */
public record Other(Column column, @Nullable Column options) {
    public Other(Column column) {
        this(column, null);
    }
}
