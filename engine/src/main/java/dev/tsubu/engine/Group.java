package dev.tsubu.engine;

import dev.tsubu.engine.column.Column;
import dev.tsubu.engine.column.FloatColumn;
import dev.tsubu.engine.column.IntColumn;
import dev.tsubu.engine.column.VectorColumn;
import dev.tsubu.engine.internal.entity.GroupState;
import dev.tsubu.engine.internal.table.Table;
import dev.tsubu.engine.spi.DeviceRows;
import java.util.List;
import org.joml.Vector3f;
import org.joml.Vector3fc;
import org.jspecify.annotations.Nullable;

/**
 * One kind of particle, from a single ball to a hundred million sparks. Each particle is a row of the group's columns.
 * A row number holds until the dead are next removed, so for one step; {@link #id} names a particle for life.
 */
public final class Group extends Handle {
    final GroupState rows;

    private final Table table;
    private final Vector3f placedAt = new Vector3f();
    private final Vector3f placedWith = new Vector3f();
    private final Spawner placer = new Spawner(this, this, this::place, null);

    Group(Simulation simulation, GroupState rows) {
        super(simulation, rows);
        this.rows = rows;
        table = rows.table;
    }

    static Group of(GroupState state) {
        return (Group) state.handle();
    }

    public String name() {
        return rows.name;
    }

    /** The number of particles, with any that were killed and are not yet removed. On a device, asking waits for it. */
    public int count() {
        return rows.count();
    }

    /** The rows that a renderer must look at: the count or, on a device, that and the gaps which the dead have left. */
    public int extent() {
        return table.count();
    }

    /** Whether its formulas run on the simulation's device. */
    public boolean isOnDevice() {
        return rows.placement.isOnDevice();
    }

    /** For a renderer: returns its rows on the device, up to date, or null if it lives on the CPU. */
    public @Nullable DeviceRows deviceRows() {
        return rows.placement.rows();
    }

    /** The memory that its columns take. */
    public long bytes() {
        return table.bytes();
    }

    public boolean has(Column column) {
        return table.has(column);
    }

    public boolean has(VectorColumn column) {
        return has(column.x());
    }

    /** The columns that make up a particle's state. */
    public List<Column> stateColumns() {
        return rows.declaration().columns().stream()
                .filter(column -> column.kind() == Column.Kind.STATE)
                .toList();
    }

    /**
     * Returns the column's own array, which is longer than {@link #count()} and is replaced when the group grows. After
     * writing to it, {@link #wake()} the group.
     */
    public float[] floats(FloatColumn column) {
        rows.requireAlive();
        return (float[]) table.array(column);
    }

    /** As {@link #floats}. */
    public int[] ints(IntColumn column) {
        rows.requireAlive();
        return (int[]) table.array(column);
    }

    /** The particle's id, which is its birth number: 0 for the group's first, and never reused. */
    public long id(int row) {
        return table.id(checked(row));
    }

    /** Searches for the particle with this id, and returns its row or, if it is gone, −1. */
    public int find(long id) {
        rows.requireAlive();
        return table.find(id);
    }

    /** Reads a vector into {@code out}, with z = 0 in 2D, and returns that. */
    public Vector3f get(VectorColumn column, int row, Vector3f out) {
        return out.set(
                get(column.x(), row), get(column.y(), row), simulation.dimensions() == 3 ? get(column.z(), row) : 0);
    }

    public float get(FloatColumn column, int row) {
        return ((float[]) table.view(column))[checked(row)];
    }

    public Vector3f position(int row, Vector3f out) {
        return get(VectorColumn.POSITION, row, out);
    }

    public Vector3f velocity(int row, Vector3f out) {
        return get(VectorColumn.VELOCITY, row, out);
    }

    /** Sets a value, which must be finite, and wakes the group. */
    public void set(FloatColumn column, int row, float value) {
        floats(column)[checked(row)] = finite(column, value);
        wake();
    }

    /** Sets a vector. A particle whose position is set is drawn there at once, not on its way. */
    public void set(VectorColumn column, int row, Vector3fc value) {
        requireFinite(column, value);
        for (int axis = 0; axis < simulation.dimensions(); axis++) {
            set(column.axis(axis), row, value.get(axis));
        }
        if (column.equals(VectorColumn.POSITION) && has(VectorColumn.PREVIOUS_POSITION)) {
            set(VectorColumn.PREVIOUS_POSITION, row, value);
        }
    }

    /** Adds one particle at rest, and returns its row. */
    public int spawn(float x, float y, float z) {
        return spawn(placedAt.set(x, y, z), placedWith.zero());
    }

    /** Adds one particle, and returns its row. */
    public int spawn(Vector3fc position, Vector3fc velocity) {
        rows.requireChangeable("spawn");
        placedAt.set(requireFinite(VectorColumn.POSITION, position));
        placedWith.set(requireFinite(VectorColumn.VELOCITY, velocity));
        return placer.spawn(1);
    }

    /** Adds particles, with their components' first values in the columns that the formula leaves; returns the first row. */
    public int spawn(long count, Formula birth) {
        return spawner(this, birth).spawn(count);
    }

    /** Prepares to spawn again and again. Its random numbers depend on the seed, the source and its own births alone. */
    public Spawner spawner(Handle source, Formula birth) {
        return new Spawner(this, source, birth, null);
    }

    /**
     * Calls a formula with a particle of this group, and changes nothing. A tool that evaluates formulas by itself uses it to
     * give them the group's settings.
     */
    public void rehearse(Formula formula) {
        spawner(this, formula).rehearse();
    }

    /** Throws now if so many more particles could never fit, which spawning them in parts would find out slowly. */
    public void requireRoom(long more) {
        table.mostRows(count() + more);
    }

    /** The share of this step that had passed when the particle was born; 0 for one that is older. */
    public float birthMoment(int row) {
        return rows.newborn.momentOf(checked(row));
    }

    /** A row before which every {@link #birthMoment} is 0. With no births in this step it is the count. */
    public int firstNewborn() {
        return Math.max(0, count() - rows.newborn.count());
    }

    /** Has the particle removed at the end of this step or, between steps, at the start of the next. */
    public void kill(int row) {
        rows.requireChangeable("kill through the group");
        table.kill(checked(row));
        wake();
    }

    /** Returns the first row from this one on that was killed and is not yet removed, or else {@link #count()}. */
    public int nextDead(int fromRow) {
        return table.nextDead(fromRow);
    }

    /** The number of particles that were removed so far. While it stays the same, so does every particle's row. */
    public long removed() {
        return table.nextId() - count();
    }

    /** Kills every particle. */
    public void clear() {
        for (int row = 0; row < count(); row++) {
            kill(row);
        }
    }

    /** Keeps {@link VectorColumn#PREVIOUS_POSITION} from now on. A renderer asks for it when it first draws the group. */
    public void interpolate() {
        if (!rows.interpolated) {
            rows.requireChangeable("start to interpolate");
            rows.interpolated = true;
            rows.restructure();
        }
    }

    /** The number of substeps in the last step. */
    public int substeps() {
        return rows.activity.substeps;
    }

    /**
     * Skips the group's formulas and loops from the next step on, until it is woken, a particle is born, set or killed,
     * or a setting that acts on it changes. A group that a formula drives by time or by chance stays awake.
     */
    public void sleep() {
        simulation.settle();
        rows.activity.sleep();
    }

    public void wake() {
        rows.activity.wake();
    }

    public boolean isAsleep() {
        return rows.activity.isAsleep();
    }

    /** A field that is a component of a group touches that group alone. */
    @Override
    public boolean touches(Group group) {
        return equals(group);
    }

    DeclaredColumns columns() {
        return (DeclaredColumns) rows.declaration();
    }

    private void place(Particle p) {
        p.setPosition(p.settings(placedAt).vec(position -> position));
        if (p.has(VectorColumn.VELOCITY)) {
            p.setVelocity(p.settings(placedWith).vec(velocity -> velocity));
        }
    }

    private int checked(int row) {
        rows.requireAlive();
        if (row < 0 || row >= count()) {
            throw new IndexOutOfBoundsException("There is no row " + row + " in " + this + ", which has " + count());
        }
        return row;
    }

    private Vector3fc requireFinite(VectorColumn column, Vector3fc value) {
        for (int axis = 0; axis < simulation.dimensions(); axis++) {
            finite(column.axis(axis), value.get(axis));
        }
        return value;
    }

    private float finite(FloatColumn column, float value) {
        if (!Float.isFinite(value)) {
            throw new IllegalArgumentException(
                    column + " in " + this + " is " + value + " but must be a finite number");
        }
        return value;
    }
}
