package dev.tsubu.systems.grid;

import dev.tsubu.engine.Group;
import dev.tsubu.engine.Periodic;
import dev.tsubu.engine.column.VectorColumn;
import dev.tsubu.engine.state.Stored;
import java.util.Arrays;
import java.util.List;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.stream.IntStream;
import org.joml.Vector3fc;
import org.jspecify.annotations.Nullable;

/**
 * Points sorted into cubic cells, for finding those near a place. Cells are hashed, so it has no bounds and costs the
 * same anywhere in space. Once built, any number of threads may ask it at once. It is for plain loops; a formula has
 * {@link dev.tsubu.engine.Particle#neighbours}.
 */
@Stored("neighbour grid")
public final class NeighbourGrid {
    private static final ThreadLocal<Found> OVERFLOW = ThreadLocal.withInitial(Found::new);

    private final transient SortedPoints sorted = new SortedPoints();
    private final transient AtomicBoolean warned = new AtomicBoolean();

    private transient Period alongX = Period.NONE;
    private transient Period alongY = Period.NONE;
    private transient Period alongZ = Period.NONE;

    /** The points moved into the periodic box, if any lie outside it. The other searches need them where they are. */
    private transient @Nullable SortedPoints folded;

    /** What it was last filled with. Older snapshots have no periods. */
    @Stored("grid points")
    @SuppressWarnings("ArrayRecordComponent")
    record Points(
            @Stored("cell size") float cellSize,
            @Stored("items") int[] items,
            @Stored("places") float[] places,
            @Stored("periods") @Nullable List<Period> periods) {}

    @Stored("points")
    Points save() {
        int[] items = IntStream.range(0, sorted.count)
                .map(i -> sorted.addedTags[2 * i])
                .toArray();
        return new Points(
                sorted.cellSize, items, Arrays.copyOf(sorted.added, 3 * sorted.count), List.of(alongX, alongY, alongZ));
    }

    @Stored("points")
    void load(Points points) {
        begin(points.cellSize);
        if (points.periods != null) {
            alongX = points.periods.get(0);
            alongY = points.periods.get(1);
            alongZ = points.periods.get(2);
        }
        for (int i = 0; i < points.items.length; i++) {
            add(points.items[i], points.places[3 * i], points.places[3 * i + 1], points.places[3 * i + 2]);
        }
        finish();
    }

    /**
     * Holds a group's present positions, with their rows as the items, and notes the {@code Wrap} that touches it. It is
     * quickest with cells as large as the usual radius asked for.
     */
    public void build(Group group, float cell) {
        begin(cell);
        float[] x = group.floats(VectorColumn.POSITION.x());
        float[] y = group.floats(VectorColumn.POSITION.y());
        float[] z = group.has(VectorColumn.POSITION.z()) ? group.floats(VectorColumn.POSITION.z()) : null;
        Periodic box = Periodic.touching(group);
        alongX = Period.of(box, 0);
        alongY = Period.of(box, 1);
        alongZ = z == null ? Period.NONE : Period.of(box, 2);
        for (int row = 0; row < group.count(); row++) {
            add(row, x[row], y[row], z == null ? 0 : z[row]);
        }
        finish();
    }

    /** Empties it, to be filled by {@link #add} and then {@link #finish()}. */
    public void begin(float cell) {
        if (!(cell > 0 && cell < Float.POSITIVE_INFINITY)) {
            throw new IllegalArgumentException(
                    "A grid's cell size is " + cell + " but must be a positive number of metres");
        }
        sorted.begin(cell);
        alongX = Period.NONE;
        alongY = Period.NONE;
        alongZ = Period.NONE;
    }

    /** Adds a point. One that is not finite is near nothing, and is left out. */
    public void add(int item, float x, float y, float z) {
        sorted.add(item, x, y, z);
    }

    /** Sorts the points, after which it can be searched. */
    public void finish() {
        sorted.finish();
        folded = anyIsOutsideTheBox() ? fold(folded == null ? new SortedPoints() : folded) : null;
    }

    private boolean anyIsOutsideTheBox() {
        float[] added = sorted.added;
        for (int at = 0; alongX.length() > 0 && at < 3 * sorted.count; at += 3) {
            if (alongX.fold(added[at]) != added[at]
                    || alongY.fold(added[at + 1]) != added[at + 1]
                    || alongZ.fold(added[at + 2]) != added[at + 2]) {
                return true;
            }
        }
        return false;
    }

    private SortedPoints fold(SortedPoints into) {
        float[] added = sorted.added;
        into.begin(sorted.cellSize);
        for (int i = 0; i < sorted.count; i++) {
            into.add(
                    sorted.addedTags[2 * i],
                    alongX.fold(added[3 * i]),
                    alongY.fold(added[3 * i + 1]),
                    alongZ.fold(added[3 * i + 2]));
        }
        into.finish();
        return into;
    }

    /**
     * Finds all the points within a radius, in a fixed order, and returns how many. A point at the place itself is among
     * them. It sees across the faces of the group's {@code Wrap}, and finds each point once, by the shortest way.
     */
    public int within(float x, float y, float z, float radius, Found found) {
        SortedPoints points = folded == null ? sorted : folded;
        float atX = alongX.fold(x);
        float atY = alongY.fold(y);
        float atZ = alongZ.fold(z);
        float shiftX = alongX.shift(atX, radius);
        float shiftY = alongY.shift(atY, radius);
        float shiftZ = alongZ.shift(atZ, radius);
        // An image has a bit for each axis along which it is across the box.
        int crossed = (shiftX != 0 ? 1 : 0) | (shiftY != 0 ? 2 : 0) | (shiftZ != 0 ? 4 : 0);
        found.clear();
        for (int image = 0; radius >= 0 && image <= crossed; image++) {
            if ((image & ~crossed) != 0) {
                continue;
            }
            float byX = (image & 1) == 0 ? 0 : shiftX;
            float byY = (image & 2) == 0 ? 0 : shiftY;
            float byZ = (image & 4) == 0 ? 0 : shiftZ;
            float reach = image == 0 ? radius : radius + alongX.slack() + alongY.slack() + alongZ.slack();
            int listed = points.list(atX + byX, atY + byY, atZ + byZ, reach, found);
            for (int i = 0; i < listed; i++) {
                int slot = found.candidates[i];
                float dx = points.places[slot] - atX;
                float dy = points.places[slot + 1] - atY;
                float dz = points.places[slot + 2] - atZ;
                int nearestImage = (Period.isAcross(dx, shiftX) ? 1 : 0)
                        | (Period.isAcross(dy, shiftY) ? 2 : 0)
                        | (Period.isAcross(dz, shiftZ) ? 4 : 0);
                dx -= byX;
                dy -= byY;
                dz -= byZ;
                if (nearestImage == image && dx * dx + dy * dy + dz * dz <= radius * radius) {
                    found.add(points.tags[slot], dx, dy, dz);
                }
            }
        }
        return found.count();
    }

    /**
     * Puts the items within a radius into {@code out}, in a fixed order, and returns how many. If they do not all fit it
     * gives the nearest, and the first time logs a warning. It does not see across a {@code Wrap}.
     */
    public int within(float x, float y, float z, float radius, int[] out) {
        int fitted = anyWithin(x, y, z, radius, out);
        if (fitted < out.length) {
            return fitted;
        }
        Found all = OVERFLOW.get();
        int listed = sorted.list(x, y, z, radius, all);
        if (listed > out.length) {
            all.clear();
            for (int i = 0; i < listed; i++) {
                int slot = all.candidates[i];
                all.add(
                        sorted.tags[slot],
                        sorted.places[slot] - x,
                        sorted.places[slot + 1] - y,
                        sorted.places[slot + 2] - z);
            }
            all.copyNearest(out);
            warnOfOverflow(listed, out.length);
        }
        return fitted;
    }

    private void warnOfOverflow(int listed, int room) {
        if (!warned.get() && warned.compareAndSet(false, true)) {
            String message = "NeighbourGrid.within found " + listed + " points but its array holds " + room
                    + ", so it gave the nearest. To get them all, call within(x, y, z, radius, Found)";
            System.getLogger("dev.tsubu").log(System.Logger.Level.WARNING, message);
        }
    }

    /**
     * Puts items within a radius into {@code out}, in a fixed order, and stops when that is full. Returns how many. It is for
     * when any will do and the cost must be bounded, even in a heap. It does not see across a {@code Wrap}.
     */
    public int anyWithin(float x, float y, float z, float radius, int[] out) {
        return sorted.collect(x, y, z, radius, out, false);
    }

    /** Returns the item nearest to a place, or −1 if there is none. It does not see across a {@code Wrap}. */
    public int nearest(float x, float y, float z) {
        return sorted.nearest(x, y, z);
    }

    /** Returns the first item that a ray meets, if each is a sphere of this radius, or −1. It looks at every point. */
    public int pick(Vector3fc origin, Vector3fc direction, float radius) {
        return sorted.pick(origin, direction, radius);
    }
}
