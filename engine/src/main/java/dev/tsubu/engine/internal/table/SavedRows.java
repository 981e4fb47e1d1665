package dev.tsubu.engine.internal.table;

import dev.tsubu.engine.column.Column;
import dev.tsubu.engine.column.IntColumn;
import java.lang.reflect.Array;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * A copy of a table's rows.
 *
 * @param columns a {@code float[]} or an {@code int[]} for each column that lasts, by name
 * @param dead the rows that were killed and not yet removed
 */
public record SavedRows(int count, long nextId, Map<String, Object> columns, List<Integer> dead) {
    /** Throws unless they would fit a table that has these columns beside its birth numbers. */
    public void check(String group, Collection<Column> declared) {
        Map<String, Boolean> wanted = new TreeMap<>();
        Stream.concat(declared.stream(), Stream.of(Table.ID_LOW, Table.ID_HIGH))
                .filter(column -> column.kind() != Column.Kind.TEMPORARY)
                .forEach(column -> wanted.put(column.name(), column instanceof IntColumn));
        if (!wanted.equals(columns.keySet().stream()
                .collect(Collectors.toMap(name -> name, name -> columns.get(name) instanceof int[])))) {
            throw new IllegalArgumentException("group '" + group + "' had the columns "
                    + new TreeSet<>(columns.keySet()) + " and would now have " + wanted.keySet());
        } else if (columns.values().stream().anyMatch(array -> Array.getLength(array) != count)
                || dead.stream().anyMatch(row -> row < 0 || row >= count)) {
            throw new IllegalArgumentException("the rows of group '" + group + "' are inconsistent");
        }
    }
}
