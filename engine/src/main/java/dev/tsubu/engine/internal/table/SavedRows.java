package dev.tsubu.engine.internal.table;

import dev.tsubu.engine.column.Column;
import dev.tsubu.engine.column.IntColumn;
import dev.tsubu.engine.spi.RowColumns;
import dev.tsubu.engine.state.Stored;
import java.lang.reflect.Array;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * A copy of a table's rows.
 *
 * @param floats the float columns that last, by name
 * @param dead the rows that were killed and not yet removed
 */
@Stored("rows")
public record SavedRows(
        @Stored("count") int count,
        @Stored("next id") long nextId,
        @Stored("floats") Map<String, float[]> floats,
        @Stored("ints") Map<String, int[]> ints,
        @Stored("dead") List<Integer> dead) {
    public static final SavedRows NONE = new SavedRows(0, 0, Map.of(), Map.of(), List.of());

    /** Throws unless they would fit a table that has these columns beside its ids. */
    public void check(String group, Collection<Column> declared) {
        List<Column> wanted = Stream.concat(declared.stream(), Stream.of(RowColumns.ID_LOW, RowColumns.ID_HIGH))
                .filter(column -> column.kind() != Column.Kind.TEMPORARY)
                .toList();
        if (wanted.size() != floats.size() + ints.size() || wanted.stream().anyMatch(column -> of(column) == null)) {
            throw new IllegalArgumentException("group '" + group + "' had the columns "
                    + Stream.concat(floats.keySet().stream(), ints.keySet().stream())
                            .sorted()
                            .toList()
                    + " and would now have "
                    + wanted.stream().map(Column::name).sorted().toList());
        } else if (wanted.stream().anyMatch(column -> Array.getLength(of(column)) != count)
                || dead.stream().anyMatch(row -> row < 0 || row >= count)) {
            throw new IllegalArgumentException("the rows of group '" + group + "' are inconsistent");
        }
    }

    public long bytes() {
        return (long) count * (floats.size() + ints.size()) * Integer.BYTES;
    }

    @Nullable
    Object of(Column column) {
        return column instanceof IntColumn ? ints.get(column.name()) : floats.get(column.name());
    }
}
