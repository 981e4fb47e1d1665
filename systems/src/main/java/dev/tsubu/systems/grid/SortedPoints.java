package dev.tsubu.systems.grid;

import java.util.Arrays;
import org.joml.Vector3fc;

/** The points of a {@link NeighbourGrid}, sorted by the hash of their cells. A slot is where one begins in the sorted arrays. */
final class SortedPoints {
    private static final int FARTHEST_CELL = 1_000_000_000;

    float cellSize = 1;
    private float cellsPerMetre = 1;

    /** The cells along z that hold points, which in 2D halves a search. */
    private int lowestZ;

    private int highestZ;
    int count;
    private int mask;

    // As added: x, y and z; the item and its bucket.
    float[] added = new float[0];
    int[] addedTags = new int[0];
    // Sorted by bucket: x, y and z; the item and its cell's y and z.
    float[] places = new float[0];
    int[] tags = new int[0];

    /** Where each bucket begins. Cells that are neighbours along x are neighbouring buckets, and are read as one run. */
    private int[] starts = new int[2];

    void begin(float cell) {
        cellSize = cell;
        cellsPerMetre = 1 / cell;
        lowestZ = FARTHEST_CELL;
        highestZ = -FARTHEST_CELL;
        count = 0;
    }

    void add(int item, float x, float y, float z) {
        if (!(Math.abs(x) + Math.abs(y) + Math.abs(z) < Float.POSITIVE_INFINITY)) {
            return;
        }
        if (3 * count == added.length) {
            int room = Math.max(64, 2 * count);
            added = Arrays.copyOf(added, 3 * room);
            addedTags = Arrays.copyOf(addedTags, 2 * room);
            places = new float[3 * room];
            tags = new int[3 * room];
            starts = new int[2 * room + 2];
        }
        added[3 * count] = x;
        added[3 * count + 1] = y;
        added[3 * count + 2] = z;
        addedTags[2 * count++] = item;
    }

    /** Sorts the points by counting. */
    void finish() {
        // From the count alone, so that the order of results does not depend on what the grid once held.
        mask = count == 0 ? 0 : 2 * Integer.highestOneBit(2 * count - 1) - 1;
        Arrays.fill(starts, 0, mask + 2, 0);
        for (int i = 0; i < count; i++) {
            int bucket = bucket(cell(added[3 * i]), cell(added[3 * i + 1]), cell(added[3 * i + 2]));
            addedTags[2 * i + 1] = bucket;
            starts[bucket]++;
        }
        for (int bucket = 1; bucket <= mask + 1; bucket++) {
            starts[bucket] += starts[bucket - 1];
        }
        for (int i = count - 1; i >= 0; i--) {
            int slot = 3 * --starts[addedTags[2 * i + 1]];
            places[slot] = added[3 * i];
            places[slot + 1] = added[3 * i + 1];
            places[slot + 2] = added[3 * i + 2];
            tags[slot] = addedTags[2 * i];
            tags[slot + 1] = cell(added[3 * i + 1]);
            tags[slot + 2] = cell(added[3 * i + 2]);
            lowestZ = Math.min(lowestZ, tags[slot + 2]);
            highestZ = Math.max(highestZ, tags[slot + 2]);
        }
    }

    /** Makes the slots of all the points within a radius the candidates, and returns how many. */
    int list(float x, float y, float z, float radius, Found found) {
        int listed = collect(x, y, z, radius, found.candidates, true);
        while (listed == found.candidates.length) {
            found.candidates = new int[4 * listed];
            listed = collect(x, y, z, radius, found.candidates, true);
        }
        return listed;
    }

    /** Puts the items within a radius, or their slots, into {@code out} until that is full. Returns how many. */
    int collect(float x, float y, float z, float radius, int[] out, boolean asSlots) {
        int firstX = cell(x - radius);
        int firstY = cell(y - radius);
        int firstZ = Math.max(lowestZ, cell(z - radius));
        long across = (long) cell(x + radius) - firstX + 1;
        int lastY = cell(y + radius);
        int lastZ = Math.min(highestZ, cell(z + radius));
        int found = 0;
        if (across > mask || (lastY - firstY + 1.0) * (lastZ - firstZ + 1.0) > count) {
            for (int slot = 0; slot < 3 * count && found < out.length; slot += 3) {
                out[found] = asSlots ? slot : tags[slot];
                found += distanceSquared(slot, x, y, z) <= radius * radius ? 1 : 0;
            }
            return found;
        }
        for (int cellZ = firstZ; cellZ <= lastZ; cellZ++) {
            for (int cellY = firstY; cellY <= lastY; cellY++) {
                int first = bucket(firstX, cellY, cellZ);
                int end = first + (int) across;
                found = scan(
                        starts[first],
                        starts[Math.min(end, mask + 1)],
                        cellY,
                        cellZ,
                        x,
                        y,
                        z,
                        radius,
                        out,
                        asSlots,
                        found);
                if (end > mask + 1) {
                    found = scan(0, starts[end - mask - 1], cellY, cellZ, x, y, z, radius, out, asSlots, found);
                }
            }
        }
        return found;
    }

    /** Other lines of cells share these buckets; each point is taken only for its own. */
    private int scan(
            int from,
            int to,
            int cellY,
            int cellZ,
            float x,
            float y,
            float z,
            float radius,
            int[] out,
            boolean asSlots,
            int foundBefore) {
        int found = foundBefore;
        for (int slot = 3 * from; slot < 3 * to && found < out.length; slot += 3) {
            // No branch: whether a point is near cannot be predicted. A sign bit is set if it is too far, or not ours.
            int foreign = (tags[slot + 1] ^ cellY) | (tags[slot + 2] ^ cellZ);
            out[found] = asSlots ? slot : tags[slot];
            found += ~(Float.floatToRawIntBits(radius * radius - distanceSquared(slot, x, y, z)) | foreign | -foreign)
                    >>> 31;
        }
        return found;
    }

    int nearest(float x, float y, float z) {
        // Looks at the cells about the place, further each time, until what it found is nearer than anything unseen.
        for (long reach = 1; ; reach *= 2) {
            boolean all = Math.pow(2.0 * reach + 1, 3) > count;
            int best = all ? nearestOf(0, count, -1, x, y, z) : -1;
            for (long cellZ = cell(z) - reach; !all && cellZ <= cell(z) + reach; cellZ++) {
                for (long cellY = cell(y) - reach; cellY <= cell(y) + reach; cellY++) {
                    for (long cellX = cell(x) - reach; cellX <= cell(x) + reach; cellX++) {
                        int bucket = bucket((int) cellX, (int) cellY, (int) cellZ);
                        best = nearestOf(starts[bucket], starts[bucket + 1], best, x, y, z);
                    }
                }
            }
            if (all || (best >= 0 && Math.sqrt(distanceSquared(best, x, y, z)) < (double) reach * cellSize)) {
                return best < 0 ? -1 : tags[best];
            }
        }
    }

    private int nearestOf(int from, int to, int bestBefore, float x, float y, float z) {
        int best = bestBefore;
        float least = best < 0 ? Float.POSITIVE_INFINITY : distanceSquared(best, x, y, z);
        for (int slot = 3 * from; slot < 3 * to; slot += 3) {
            if (distanceSquared(slot, x, y, z) < least) {
                least = distanceSquared(slot, x, y, z);
                best = slot;
            }
        }
        return best;
    }

    int pick(Vector3fc origin, Vector3fc direction, float radius) {
        double length = direction.length();
        double earliest = Double.POSITIVE_INFINITY;
        int best = -1;
        for (int slot = 0; slot < 3 * count; slot += 3) {
            double x = (double) places[slot] - origin.x();
            double y = (double) places[slot + 1] - origin.y();
            double z = (double) places[slot + 2] - origin.z();
            double along = (x * direction.x() + y * direction.y() + z * direction.z()) / length;
            double halfChord = Math.sqrt((double) radius * radius - (x * x + y * y + z * z - along * along));
            if (along + halfChord >= 0 && along - halfChord < earliest) {
                earliest = along - halfChord;
                best = tags[slot];
            }
        }
        return best;
    }

    private float distanceSquared(int slot, float x, float y, float z) {
        float dx = places[slot] - x;
        float dy = places[slot + 1] - y;
        float dz = places[slot + 2] - z;
        return dx * dx + dy * dy + dz * dz;
    }

    private int cell(float coordinate) {
        return Math.max(-FARTHEST_CELL, Math.min(FARTHEST_CELL, (int) Math.floor(coordinate * cellsPerMetre)));
    }

    private int bucket(int cellX, int cellY, int cellZ) {
        int line = cellY * 0x9e3779b1 + cellZ * 0x85ebca77;
        return (cellX + (line ^ (line >>> 15))) & mask;
    }
}
