package dev.tsubu.engine.internal.table;

import static java.util.Objects.requireNonNull;

import dev.tsubu.engine.column.Column;
import dev.tsubu.engine.column.FloatColumn;
import dev.tsubu.engine.column.IntColumn;
import dev.tsubu.engine.column.OutOfRoomException;
import dev.tsubu.engine.internal.compile.Vectors;
import dev.tsubu.engine.internal.work.Workers;
import dev.tsubu.engine.random.Mixer;
import dev.tsubu.engine.spi.RowColumns;
import java.lang.reflect.Array;
import java.util.Arrays;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.IntStream;

/** Owns the rows of one group. Growth, death and hashing all pass through it, so no column is ever missed. */
public final class Table {
    /** The most rows in a group. */
    public static final int MAX_ROWS = 2_000_000_000;

    private static final long HEAP = Runtime.getRuntime().maxMemory();

    public final Mirror mirror = new Mirror(this);

    final String name;
    private final Set<Column> declared = new LinkedHashSet<>();
    final Map<Column, Object> arrays = new HashMap<>();
    final Removal removal = new Removal();

    /** The arrays whose values follow a row when it moves. */
    private Object[] lasting = new Object[0];

    int count;
    private int capacity;
    private int layout;
    private long nextId;

    public Table(String name) {
        this.name = name;
        declare(RowColumns.ID_LOW);
        declare(RowColumns.ID_HIGH);
    }

    /** The rows in use. On a device that includes the gaps that the dead have left; see {@link Mirror#closeGaps}. */
    public int count() {
        return count;
    }

    /** The birth number of the next particle. */
    public long nextId() {
        return nextId;
    }

    public Set<Column> columns() {
        return Collections.unmodifiableSet(declared);
    }

    public boolean has(Column column) {
        return declared.contains(column);
    }

    /** The memory that the rows take, spare ones included. */
    public long bytes() {
        return mirror.isCurrent()
                ? mirror.bytes()
                : (long) arrays.size() * (capacity + Vectors.MAX_WIDTH) * Integer.BYTES + capacity / Byte.SIZE;
    }

    /** Adds a column of zeros. A temporary gets its array when that is first asked for. */
    public void declare(Column column) {
        if (declared.stream().anyMatch(other -> other.name().equals(column.name()))) {
            throw new IllegalArgumentException("Group '" + name + "' has two different columns named '" + column + "'");
        }
        if (column.kind() != Column.Kind.TEMPORARY) {
            allocate(column, capacity);
        }
        declared.add(column);
    }

    public void drop(Column column) {
        declared.remove(column);
        arrays.remove(column);
        findLasting();
    }

    /** Lets go of all rows and their memory, for good. */
    public void release() {
        mirror.close();
        List.copyOf(declared).forEach(this::drop);
        count = 0;
    }

    /** Whether the column has an array, which a temporary may not. */
    public boolean isStored(Column column) {
        return arrays.containsKey(column);
    }

    /** Throws unless the table has the column. */
    public void require(Column column) {
        if (!has(column)) {
            throw new IllegalArgumentException(
                    "Group '" + name + "' has no column '" + column + "'; " + column.origin());
        }
    }

    /** Returns the column's {@code float[]} or {@code int[]}, which is replaced when the table grows. */
    public Object array(Column column) {
        mirror.handOver();
        return view(column);
    }

    /** Changes whenever an array is replaced, so that those who use many need not look for each again. */
    public int layout() {
        return layout;
    }

    /** The same, to read only, which leaves a copy on a device good. */
    public Object view(Column column) {
        mirror.fetch();
        Object array = arrays.get(column);
        if (array == null) {
            require(column);
            return store(column);
        }
        return array;
    }

    public long id(int row) {
        return (long) ((int[]) view(RowColumns.ID_HIGH))[row] << 32
                | Integer.toUnsignedLong(((int[]) view(RowColumns.ID_LOW))[row]);
    }

    /** Returns the row of the particle with this birth number, or −1. */
    public int find(long id) {
        int[] low = (int[]) view(RowColumns.ID_LOW);
        for (int row = 0; row < count; row++) {
            if (low[row] == (int) id && id(row) == id) {
                return row;
            }
        }
        return -1;
    }

    /** Adds numbered rows whose other columns the caller must fill, and returns the first. */
    public int append(long rows) {
        if (mirror.isCurrent()) {
            mirror.append(rows, nextId);
            count += (int) rows;
            nextId += rows;
            return count - (int) rows;
        }
        reserve(count + rows);
        int first = count;
        count += (int) rows;
        int[] low = (int[]) array(RowColumns.ID_LOW);
        int[] high = (int[]) array(RowColumns.ID_HIGH);
        long id = nextId;
        for (int row = first; row < count; row++, id++) {
            low[row] = (int) id;
            high[row] = (int) (id >>> 32);
        }
        nextId = id;
        return first;
    }

    /** Hides the rows, none of which may be dead, until the result is run. That puts any new ones after them. */
    public Runnable setAside() {
        mirror.handOver();
        Map<Column, Object> hidden = Map.copyOf(arrays);
        int hiddenCount = count;
        int hiddenCapacity = capacity;
        count = 0;
        capacity = 0;
        hidden.keySet().forEach(column -> allocate(column, 0));
        return () -> {
            mirror.handOver();
            Map<Column, Object> added = Map.copyOf(arrays);
            int addedCount = count;
            arrays.putAll(hidden);
            count = 0;
            capacity = hiddenCapacity;
            added.keySet().stream()
                    .filter(column -> !hidden.containsKey(column))
                    .forEach(column -> allocate(column, capacity));
            findLasting();
            removal.reserve(capacity);
            count = hiddenCount;
            reserve((long) count + addedCount);
            added.forEach((column, array) -> System.arraycopy(array, 0, array(column), count, addedCount));
            count += addedCount;
        };
    }

    public SavedRows save() {
        mirror.fetch();
        Map<String, float[]> floats = new LinkedHashMap<>();
        Map<String, int[]> ints = new LinkedHashMap<>();
        for (Column column : lastingColumns()) {
            if (view(column) instanceof float[] values) {
                floats.put(column.name(), Arrays.copyOf(values, count));
            } else {
                ints.put(column.name(), Arrays.copyOf((int[]) view(column), count));
            }
        }
        return new SavedRows(count, nextId, floats, ints, deadRows());
    }

    /** The rows that were killed and are not yet removed. */
    public List<Integer> deadRows() {
        return IntStream.iterate(nextDead(0), row -> row < count, row -> nextDead(row + 1))
                .boxed()
                .toList();
    }

    /**
     * Returns what takes it back to its present columns and rows, provided that no row is written to meanwhile. Arrays
     * that are replaced or dropped are kept until then.
     */
    public Runnable checkpoint() {
        mirror.handOver();
        List<Column> columns = List.copyOf(declared);
        Map<Column, Object> held = Map.copyOf(arrays);
        int rows = count;
        int room = capacity;
        return () -> {
            arrays.clear();
            arrays.putAll(held);
            declared.clear();
            declared.addAll(columns);
            count = rows;
            capacity = room;
            findLasting();
        };
    }

    /** Counts no rows, but leaves what the arrays hold, for a {@link #checkpoint} to bring back. */
    public void empty() {
        count = 0;
    }

    /** Fills an empty table that has the same columns, and has room. It cannot fail. */
    public void load(SavedRows saved) {
        mirror.close();
        removal.forget();
        lastingColumns()
                .forEach(column ->
                        System.arraycopy(requireNonNull(saved.of(column)), 0, array(column), 0, saved.count()));
        count = saved.count();
        nextId = saved.nextId();
        saved.dead().forEach(row -> kill(row));
    }

    private List<Column> lastingColumns() {
        return declared.stream()
                .filter(column -> column.kind() != Column.Kind.TEMPORARY)
                .toList();
    }

    /** Takes back the rows of the last {@link #append}, which could not be filled. */
    public void retract(int first) {
        nextId -= count - first;
        count = first;
    }

    /** Marks a row as dead. Threads may do so at once in different runs of 64 rows. */
    public void kill(int row) {
        mirror.handOver();
        removal.mark(row);
    }

    public int nextDead(int from) {
        return mirror.hostIsCurrent() ? removal.nextDead(from, count) : count;
    }

    /** Removes the dead rows, keeping the order of the others if asked to. */
    public void removeDead(boolean keepOrder, Workers workers) {
        if (mirror.isCurrent()) {
            removal.forget();
            mirror.bury();
        } else {
            count = removal.apply(lasting, count, keepOrder, workers);
        }
    }

    public void fill(FloatColumn column, int from, int to, float value) {
        if (!mirror.isCurrent()) {
            Arrays.fill((float[]) array(column), from, to, value);
        } else if (from < to) {
            mirror.fill(column, from, to, value);
        }
    }

    /** Folds the state columns into a hash, in order of name. All NaNs count as one. */
    public long hash(long seed) {
        mirror.fetch();
        long hash = Mixer.mix(seed, count);
        for (Column column :
                declared.stream().sorted(Comparator.comparing(Column::name)).toList()) {
            if (column.kind() == Column.Kind.STATE) {
                Object array = view(column);
                for (int row = 0; row < count; row++) {
                    hash = Mixer.mix(
                            hash,
                            array instanceof float[] floats ? Float.floatToIntBits(floats[row]) : ((int[]) array)[row]);
                }
            }
        }
        return hash;
    }

    /** Returns the most rows that the heap could hold, and throws if that is fewer than are wanted. */
    public long mostRows(long wanted) {
        long most = Math.min(MAX_ROWS, HEAP / ((long) arrays.size() * Integer.BYTES));
        if (wanted > most) {
            throw new OutOfRoomException(name, wanted, most);
        }
        return most;
    }

    /** Gives a temporary its array. */
    Object store(Column column) {
        return allocate(column, capacity);
    }

    public void reserve(long rows) {
        if (rows <= capacity) {
            return;
        }
        int grown = (int) Math.max(rows, Math.min(capacity + capacity / 2L, mostRows(rows)));
        for (Column column : List.copyOf(arrays.keySet())) {
            allocate(column, grown);
        }
        removal.reserve(grown);
        capacity = grown;
    }

    private Object allocate(Column column, int rows) {
        Object array;
        try {
            array = column instanceof IntColumn
                    ? new int[rows + Vectors.MAX_WIDTH]
                    : new float[rows + Vectors.MAX_WIDTH];
        } catch (OutOfMemoryError e) {
            throw new OutOfRoomException(name, rows);
        }
        Object old = arrays.put(column, array);
        if (old != null) {
            System.arraycopy(old, 0, array, 0, Math.min(count, Math.min(rows, Array.getLength(old))));
        }
        findLasting();
        return array;
    }

    private void findLasting() {
        layout++;
        lasting = arrays.keySet().stream()
                .filter(c -> c.kind() != Column.Kind.TEMPORARY)
                .map(arrays::get)
                .toArray();
    }
}
