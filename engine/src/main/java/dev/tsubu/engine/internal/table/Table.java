package dev.tsubu.engine.internal.table;

import static java.util.Objects.requireNonNull;

import dev.tsubu.engine.column.Column;
import dev.tsubu.engine.column.IntColumn;
import dev.tsubu.engine.column.OutOfRoomException;
import dev.tsubu.engine.internal.compile.Vectors;
import dev.tsubu.engine.internal.work.Workers;
import dev.tsubu.engine.random.Mixer;
import java.lang.reflect.Array;
import java.util.Arrays;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** Owns the rows of one group. Growth, death and hashing all pass through it, so no column is ever missed. */
public final class Table {
    /** The most rows in a group. */
    public static final int MAX_ROWS = 2_000_000_000;

    private static final long HEAP = Runtime.getRuntime().maxMemory();

    // The halves of the 64-bit birth number.
    public static final IntColumn ID_LOW = new IntColumn("id.low");
    public static final IntColumn ID_HIGH = new IntColumn("id.high");

    private final String name;
    private final Set<Column> declared = new LinkedHashSet<>();
    private final Map<Column, Object> arrays = new HashMap<>();
    private final Removal removal = new Removal();

    /** The arrays whose values follow a row when it moves. */
    private Object[] lasting = new Object[0];

    private int count;
    private int capacity;
    private long nextId;

    public Table(String name) {
        this.name = name;
        declare(ID_LOW);
        declare(ID_HIGH);
    }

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
        return (long) arrays.size() * (capacity + Vectors.MAX_WIDTH) * Integer.BYTES + capacity / Byte.SIZE;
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
                    "Group '" + name + "' has no column '" + column + "'; add the component that declares it");
        }
    }

    /** Returns the column's {@code float[]} or {@code int[]}, which is replaced when the table grows. */
    public Object array(Column column) {
        Object array = arrays.get(column);
        if (array == null) {
            require(column);
            return allocate(column, capacity);
        }
        return array;
    }

    public long id(int row) {
        return (long) ((int[]) array(ID_HIGH))[row] << 32 | Integer.toUnsignedLong(((int[]) array(ID_LOW))[row]);
    }

    /** Returns the row of the particle with this birth number, or −1. */
    public int find(long id) {
        int[] low = (int[]) array(ID_LOW);
        for (int row = 0; row < count; row++) {
            if (low[row] == (int) id && id(row) == id) {
                return row;
            }
        }
        return -1;
    }

    /** Adds numbered rows whose other columns the caller must fill, and returns the first. */
    public int append(long rows) {
        reserve(count + rows);
        int first = count;
        count += (int) rows;
        int[] low = (int[]) array(ID_LOW);
        int[] high = (int[]) array(ID_HIGH);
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
        Map<Column, Object> hidden = Map.copyOf(arrays);
        int hiddenCount = count;
        int hiddenCapacity = capacity;
        count = 0;
        capacity = 0;
        hidden.keySet().forEach(column -> allocate(column, 0));
        return () -> {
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
        Map<String, Object> columns = new LinkedHashMap<>();
        for (Column column : lastingColumns()) {
            columns.put(
                    column.name(),
                    array(column) instanceof float[] floats
                            ? Arrays.copyOf(floats, count)
                            : Arrays.copyOf((int[]) array(column), count));
        }
        return new SavedRows(
                count,
                nextId,
                columns,
                IntStream.iterate(nextDead(0), row -> row < count, row -> nextDead(row + 1))
                        .boxed()
                        .toList());
    }

    /** Drops all rows, with no notice to anything. */
    public void empty() {
        count = 0;
        removal.forget();
    }

    /** Fills an empty table that has the same columns. */
    public void load(SavedRows saved) {
        Set<String> own = lastingColumns().stream().map(Column::name).collect(Collectors.toCollection(TreeSet::new));
        if (!own.equals(saved.columns().keySet())) {
            throw new IllegalArgumentException("group '" + name + "' had the columns "
                    + new TreeSet<>(saved.columns().keySet()) + " and now has " + own);
        } else if (saved.columns().values().stream().anyMatch(array -> Array.getLength(array) != saved.count())) {
            throw new IllegalArgumentException("the columns of group '" + name + "' differ in length");
        }
        reserve(saved.count());
        lastingColumns()
                .forEach(column -> System.arraycopy(
                        requireNonNull(saved.columns().get(column.name())), 0, array(column), 0, saved.count()));
        count = saved.count();
        nextId = saved.nextId();
        saved.dead().forEach(row -> kill(Objects.checkIndex(row, count)));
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
        removal.mark(row);
    }

    public int nextDead(int from) {
        return removal.nextDead(from, count);
    }

    /** Removes the dead rows, keeping the order of the others if asked to. */
    public void removeDead(boolean keepOrder, Workers workers) {
        count = removal.apply(lasting, count, keepOrder, workers);
    }

    /** Folds the state columns into a hash, in order of name. All NaNs count as one. */
    public long hash(long seed) {
        long hash = Mixer.mix(seed, count);
        for (Column column :
                declared.stream().sorted(Comparator.comparing(Column::name)).toList()) {
            if (column.kind() == Column.Kind.STATE) {
                Object array = array(column);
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

    private void reserve(long rows) {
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
            System.arraycopy(old, 0, array, 0, count);
        }
        findLasting();
        return array;
    }

    private void findLasting() {
        lasting = arrays.keySet().stream()
                .filter(c -> c.kind() != Column.Kind.TEMPORARY)
                .map(arrays::get)
                .toArray();
    }
}
