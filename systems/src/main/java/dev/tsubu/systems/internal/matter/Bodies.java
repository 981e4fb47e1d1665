package dev.tsubu.systems.internal.matter;

import dev.tsubu.engine.Group;
import dev.tsubu.engine.Shift;
import dev.tsubu.engine.Substep;
import dev.tsubu.engine.column.OutOfRoomException;
import dev.tsubu.engine.state.Stored;
import dev.tsubu.systems.motion.Frame;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/**
 * The particles of all groups of matter, numbered in one sequence and packed so that a constraint finds each in one
 * cache line. A body is a start and a move. Solvers change only the move, which stays exact far from the origin.
 */
@Stored("bodies")
public final class Bodies {
    /** Floats for each body in {@link #data()}; the offsets within them follow. */
    public static final int STRIDE = 8;

    public static final int START = 0;
    public static final int INVERSE_MASS = 3;
    public static final int MOVE = 4;
    public static final int RADIUS = 7;

    /** Bodies in a task. */
    public static final int CHUNK = 1024;

    private static final int MOST = Integer.MAX_VALUE / STRIDE / 2;
    private static final int COST = 150;

    private final transient List<BodyRange> ranges = new ArrayList<>();
    private final transient Substep.Task gatherChunk = (chunk, worker) -> inChunk(chunk, true);
    private final transient Substep.Task scatterChunk = (chunk, worker) -> inChunk(chunk, false);
    private transient float[] data = new float[0];
    transient float[] surplus = new float[0];
    transient boolean surplusUsed;
    private transient int spaceCount = 1;
    private transient int[] spaces = new int[0];

    private transient int count;
    private transient int version;
    private transient float dt;

    /**
     * The bodies of the last step. A pin that has been moved since is carried from there.
     *
     * @param ends for each axis, where each body's move ended
     */
    @Stored("body places")
    record Places(
            @Stored("groups") List<BodyRange.Saved> groups,
            @Stored("ends") List<float[]> ends) {}

    @Stored("last step")
    Places save() {
        List<float[]> ends = new ArrayList<>();
        for (int axis = 0;
                count > 0 && axis < ranges.get(0).group().simulation().dimensions();
                axis++) {
            float[] along = new float[count];
            for (int body = 0; body < count; body++) {
                along[body] = end(body, axis);
            }
            ends.add(along);
        }
        return new Places(ranges.stream().map(BodyRange::save).toList(), ends);
    }

    @Stored("last step")
    void load(Places places) {
        int total = places.ends.isEmpty() ? 0 : places.ends.get(0).length;
        if (places.groups.stream().anyMatch(range -> range.count() < 0)
                || places.groups.stream().mapToLong(BodyRange.Saved::count).sum() != total
                || places.ends.size() > 3) {
            throw new IllegalArgumentException("its matter is inconsistent");
        }
        count = total;
        makeRoom();
        ranges.clear();
        for (BodyRange.Saved range : places.groups) {
            ranges.add(new BodyRange(
                    range, ranges.isEmpty() ? 0 : ranges.get(ranges.size() - 1).end()));
        }
        // Adding −0 changes no number, where adding 0 would change −0.
        Arrays.fill(data, 0, count * STRIDE, -0f);
        for (int axis = 0; axis < places.ends.size(); axis++) {
            for (int body = 0; body < count; body++) {
                data[body * STRIDE + START + axis] = places.ends.get(axis)[body];
            }
        }
        Arrays.fill(surplus, 0);
        version++;
        findSpaces();
    }

    /** Whether the next step would find the same particles under the same numbers, if nothing more were changed. */
    boolean isUnchanged() {
        return ranges.stream().allMatch(BodyRange::isUnchanged);
    }

    public int count() {
        return count;
    }

    /** A body that is no particle, and holds whatever was last written to it. */
    public int spare() {
        return count;
    }

    public float[] data() {
        return data;
    }

    /** Three floats a body: the velocity that it will have beyond its move over the substep, as after an impact. */
    public float[] surplus() {
        surplusUsed = true;
        return surplus;
    }

    /** The substep, in seconds. */
    public float dt() {
        return dt;
    }

    /** Changes whenever a number may have come to mean another particle, or a group's components have changed. */
    public int version() {
        return version;
    }

    /** The bodies of each group, in order. */
    public List<BodyRange> ranges() {
        return ranges;
    }

    /** Numbers the {@link Frame}s, with none as one of them. Positions in different ones mean nothing to each other. */
    int spaceOf(int body) {
        return spaceCount == 1 ? 0 : spaces[body];
    }

    int spaceCount() {
        return spaceCount;
    }

    /** Returns where a body's move ends, along an axis. */
    public float end(int body, int axis) {
        return data[body * STRIDE + START + axis] + data[body * STRIDE + MOVE + axis];
    }

    float moveSquared(int body) {
        int at = body * STRIDE + MOVE;
        return data[at] * data[at] + data[at + 1] * data[at + 1] + data[at + 2] * data[at + 2];
    }

    /** Returns how much further along an axis the body at offset {@code a} of the data moves than that at {@code b}. */
    public static float moveApart(float[] data, int a, int b, int axis) {
        return data[a + MOVE + axis] - data[b + MOVE + axis];
    }

    /** Returns how much further along an axis it ends. The starts are subtracted first, which loses nothing. */
    public static float apart(float[] data, int a, int b, int axis) {
        return data[a + START + axis] - data[b + START + axis] + moveApart(data, a, b, axis);
    }

    /** Moves the body at an offset by a scaled vector over its mass. */
    public static void push(float[] data, int at, float scale, float x, float y, float z) {
        float share = scale * data[at + INVERSE_MASS];
        data[at + MOVE] += share * x;
        data[at + MOVE + 1] += share * y;
        data[at + MOVE + 2] += share * z;
    }

    /** Pushes two bodies equally and oppositely, which keeps their momentum. */
    public static void pushApart(float[] data, int a, int b, float scale, float x, float y, float z) {

        // All loads before any store, which they would otherwise have to wait for.
        float shareA = scale * data[a + INVERSE_MASS];
        float shareB = -scale * data[b + INVERSE_MASS];
        float aZ = data[a + MOVE + 2] + shareA * z;
        float bZ = data[b + MOVE + 2] + shareB * z;
        float aY = data[a + MOVE + 1] + shareA * y;
        float bY = data[b + MOVE + 1] + shareB * y;
        float aX = data[a + MOVE] + shareA * x;
        float bX = data[b + MOVE] + shareB * x;
        data[a + MOVE] = aX;
        data[a + MOVE + 1] = aY;
        data[a + MOVE + 2] = aZ;
        data[b + MOVE] = bX;
        data[b + MOVE + 1] = bY;
        data[b + MOVE + 2] = bZ;
    }

    /** Two bodies at one point have no direction to part in, so their numbers choose a unit vector. This is its x. */
    public static float partingX(int first, int second) {
        return (first * 0x9e3779b1 + second * 0x85ebca77) * 0x1p-31f;
    }

    public static float partingY(int first, int second) {
        return (float) Math.sqrt(1 - partingX(first, second) * partingX(first, second)) * (1 - (second & 2));
    }

    public void gather(Substep substep) {
        List<Group> groups = substep.groups();
        if (substep.index() == 0) {
            dt = (float)
                    (groups.get(0).simulation().stepSeconds() / groups.get(0).substeps());
            renumber(groups);
        }
        for (int i = 0; i < ranges.size(); i++) {
            ranges.get(i).prepare(substep.index());
        }
        substep.parallel(chunks(), (long) count * COST, gatherChunk);
    }

    public void scatter(Substep substep) {
        substep.parallel(chunks(), (long) count * COST, scatterChunk);
        surplusUsed = false;
    }

    /** The number of runs of {@link #CHUNK} bodies. */
    public int chunks() {
        return (count + CHUNK - 1) / CHUNK;
    }

    private void inChunk(int chunk, boolean gather) {
        for (int i = 0; i < ranges.size(); i++) {
            BodyRange range = ranges.get(i);
            int from = Math.max(range.first(), chunk * CHUNK) - range.first();
            int to = Math.min(range.end(), (chunk + 1) * CHUNK) - range.first();
            if (from < to && gather) {
                range.gather(this, from, to);
            } else if (from < to) {
                range.scatter(this, from, to);
            }
        }
    }

    private void renumber(List<Group> groups) {
        boolean same = groups.size() == ranges.size();
        for (int i = 0; i < groups.size(); i++) {
            if (i == ranges.size()) {
                ranges.add(new BodyRange(groups.get(i)));
            } else if (!ranges.get(i).group().equals(groups.get(i))) {
                ranges.set(i, new BodyRange(groups.get(i)));
            }
        }
        while (ranges.size() > groups.size()) {
            ranges.remove(ranges.size() - 1);
        }
        long total = 0;
        for (int i = 0; i < ranges.size(); i++) {
            same &= !ranges.get(i).moveTo((int) total);
            total += groups.get(i).count();
        }
        if (total > MOST) {
            throw new OutOfRoomException(groups.get(0).name(), total, MOST);
        }
        count = (int) total;
        makeRoom();
        if (!same) {
            version++;
            findSpaces();
        }
    }

    private void makeRoom() {
        if (data.length <= count * STRIDE) {
            int room = Math.max(count + 1, data.length / STRIDE * 3 / 2);
            float[] grown = Arrays.copyOf(data, room * STRIDE);
            surplus = new float[3 * room];
            data = grown;
        }
    }

    private void findSpaces() {
        spaceCount = 0;
        for (int i = 0; i < ranges.size(); i++) {
            BodyRange range = ranges.get(i);
            int first = 0;
            while (!Frame.isShared(ranges.get(first).group(), range.group())) {
                first++;
            }
            range.space = first == i ? spaceCount++ : ranges.get(first).space;
        }
        for (int i = 0; spaceCount > 1 && i < ranges.size(); i++) {
            spaces = Room.of(spaces, count);
            Arrays.fill(spaces, ranges.get(i).first(), ranges.get(i).end(), ranges.get(i).space);
        }
    }

    /** Moves the places that pins are carried from. The pairs are listed again by themselves, as after any long move. */
    public void shift(Shift shift) {
        for (BodyRange range : ranges) {
            if (range.group().isAlive() && shift.moves(range.group())) {
                for (int body = range.first(); body < range.end(); body++) {
                    for (int axis = 0; axis < 3; axis++) {
                        data[body * STRIDE + START + axis] += shift.offset().get(axis);
                    }
                }
            }
        }
    }
}
