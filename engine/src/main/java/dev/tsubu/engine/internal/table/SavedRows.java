package dev.tsubu.engine.internal.table;

import java.util.List;
import java.util.Map;

/**
 * A copy of a table's rows.
 *
 * @param columns a {@code float[]} or an {@code int[]} for each column that lasts, by name
 * @param dead the rows that were killed and not yet removed
 */
public record SavedRows(int count, long nextId, Map<String, Object> columns, List<Integer> dead) {}
