package dev.tsubu.systems.internal.matter;

import dev.tsubu.engine.Substep;
import dev.tsubu.engine.state.Stored;
import dev.tsubu.systems.grid.NeighbourGrid;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.IntBinaryOperator;
import org.jspecify.annotations.Nullable;

/**
 * The pairs of bodies that are within reach of each other, or nearly so. The margin lets one list serve until some
 * body has moved that far, which in a settled pile is for good.
 */
@Stored("pairs")
public final class Pairs {
    /** Says which bodies take part. */
    public interface Rule {
        /** Returns how far a body reaches, or a negative number if it takes no part. Two touch when their reaches do. */
        float reach(int body);

        boolean allows(int body, int other);
    }

    /** Ints in a pair: its two bodies and its colour. */
    public static final int STRIDE = 3;

    /** Bodies are sorted into grids by halvings of their reach, so that a giant does not put all dwarfs in one cell. */
    private static final int LEVELS = 24;

    /** The most neighbours that a body is given in each grid. Liquid in 3D, pressed and with the widest margin, has 140. */
    private static final int MOST_NEIGHBOURS = 192;

    /** While bodies move fast the margin grows, up to this, so that a list lasts for several substeps. */
    private static final float WIDEST_MARGIN = 0.45f;

    private static final float SUBSTEPS_TO_LAST = 6;

    /** Bodies in a task of the search. */
    private static final int CHUNK = 256;

    private static final int COST_OF_SEARCH = 2000;
    private static final int COST_OF_CHECK = 60;

    private final transient Rule rule;
    private final transient float leastMargin;
    private final transient boolean ordered;
    private transient float margin;
    private final transient Batches batches = new Batches();
    // For each level of each space.
    private final transient List<NeighbourGrid> grids = new ArrayList<>();
    private transient float[] longestReach = new float[0];
    private final transient List<Finder> finders = new ArrayList<>();
    private final transient Substep.Task search =
            (chunk, worker) -> finders.get(chunk).search(chunk);
    private final transient Substep.Task check = (chunk, worker) -> check(chunk);

    @Stored("resume.slabs")
    private final Slabs slabs = new Slabs();

    @Stored("resume.bodies")
    private Bodies bodies = new Bodies();

    /** What a snapshot brought, until the list has been made again from it. */
    private transient @Nullable PairList restored;

    private transient int version = -1;
    private transient volatile boolean stale;

    /** For each body when the list was made: x, y, z and reach. */
    private transient float[] listed = new float[0];

    private transient int[] levels = new int[0];
    private transient int[] found = new int[0];
    private transient int[] pairs = new int[0];

    /** Where each body's pairs end in {@link #found}. */
    private transient int[] foundEnds = new int[0];

    private transient boolean renumbered;
    private transient float[][] anchors = new float[3][0];
    private transient float[][] formerAnchors = new float[3][0];

    /** For each pair that was found, its place in the last list, or −1. */
    private transient int[] formerPlaces = new int[0];

    private transient int count;

    private final transient IntBinaryOperator inLastList = this::formerPlace;
    private transient IntBinaryOperator formerPlaceOf = inLastList;

    /**
     * Makes a list with a margin of at least this share of each body's reach.
     *
     * @param ordered whether pairs must be coloured; a solver that only sums over them does without
     */
    public Pairs(Rule rule, float leastMargin, boolean ordered) {
        this.ordered = ordered;
        this.rule = rule;
        this.leastMargin = leastMargin;
    }

    public int count() {
        return count;
    }

    /** The pairs, in the order of solving, and room for one more, for a solver to read ahead into. */
    public int[] bodies() {
        return pairs;
    }

    /**
     * For ordered pairs, one axis of a vector that each keeps for as long as it is listed, and that its solver may change. It
     * begins as the offset of the first body's start from the second's.
     */
    public float[] anchors(int axis) {
        return anchors[axis];
    }

    /** Has the list made again, as when the rule has changed. */
    public void invalidate() {
        version = -1;
    }

    /** Makes the list right for where the bodies' moves end. */
    public void update(Bodies current, Substep substep) {
        bodies = current;
        stale = version != bodies.version();
        if (restored != null && !stale) {
            renumbered = false;
            fillGrids();
            findPairs(substep, restored.index());
        }
        restored = null;
        if (!stale) {
            substep.parallel(bodies.chunks(), (long) bodies.count() * COST_OF_CHECK, check);
        }
        if (stale) {
            renumbered = version != bodies.version();
            version = bodies.version();
            notePlaces();
            fillGrids();
            findPairs(substep, inLastList);
        }
    }

    /** Returns null if the next update is to make the list afresh. */
    @Stored("list")
    @Nullable
    PairList save() {
        if (version != bodies.version() || !bodies.isUnchanged()) {
            return null;
        }
        int kept = ordered ? count : 0;
        int[] ends = new int[2 * kept];
        byte[] colours = new byte[kept];
        for (int i = 0; i < kept; i++) {
            ends[2 * i] = pairs[STRIDE * i];
            ends[2 * i + 1] = pairs[STRIDE * i + 1];
            colours[i] = (byte) pairs[STRIDE * i + 2];
        }
        return new PairList(
                ends,
                Arrays.stream(anchors).map(axis -> Arrays.copyOf(axis, kept)).toList(),
                colours,
                margin,
                Arrays.copyOf(listed, 4 * bodies.count()));
    }

    @Stored("list")
    void load(@Nullable PairList list) {
        invalidate();
        restored = list;
        if (list != null) {
            list.check(bodies.count(), WIDEST_MARGIN);
            count = list.count();
            pairs = Room.of(pairs, STRIDE * count);
            for (int i = 0; i < count; i++) {
                System.arraycopy(list.bodies(), 2 * i, pairs, STRIDE * i, 2);
                pairs[STRIDE * i + 2] = list.colours()[i];
            }
            anchors = list.anchors().toArray(float[][]::new);
            margin = list.margin();
            listed = list.listedAt();
            version = bodies.version();
        }
    }

    /** Solves every pair once, at so many operations each. */
    public void solve(Substep substep, int cost, Batches.Run solver) {
        batches.solve(substep, cost, solver);
    }

    private void check(int chunk) {
        for (int body = chunk * Bodies.CHUNK, end = Math.min(bodies.count(), body + Bodies.CHUNK); body < end; body++) {
            float x = bodies.end(body, 0) - listed[4 * body];
            float y = bodies.end(body, 1) - listed[4 * body + 1];
            float z = bodies.end(body, 2) - listed[4 * body + 2];
            float reach = listed[4 * body + 3];
            if ((reach >= 0 && x * x + y * y + z * z > reach * reach * margin * margin) || reach != rule.reach(body)) {
                stale = true;
                return;
            }
        }
    }

    private void notePlaces() {
        int total = bodies.count();
        listed = Room.of(listed, 4 * total);
        float fastestSquared = 0;
        for (int body = 0; body < total; body++) {
            for (int axis = 0; axis < 3; axis++) {
                listed[4 * body + axis] = bodies.end(body, axis);
            }
            listed[4 * body + 3] = rule.reach(body);
            if (listed[4 * body + 3] > 0) {

                float squared = bodies.moveSquared(body) / (listed[4 * body + 3] * listed[4 * body + 3]);
                fastestSquared = squared > fastestSquared ? squared : fastestSquared;
            }
        }
        float fastest = (float) Math.sqrt(fastestSquared);
        // No margin would outlast a substep of the very fastest, and a wide one would only add pairs.
        margin = fastest > WIDEST_MARGIN
                ? leastMargin
                : Math.max(leastMargin, Math.min(WIDEST_MARGIN, SUBSTEPS_TO_LAST * fastest));
    }

    private void fillGrids() {
        int total = bodies.count();
        levels = Room.of(levels, total);
        float longest = 0;
        for (int body = 0; body < total; body++) {
            longest = listed[4 * body + 3] > longest ? listed[4 * body + 3] : longest;
        }
        while (grids.size() < LEVELS * bodies.spaceCount()) {
            grids.add(new NeighbourGrid());
        }
        longestReach = Room.of(longestReach, grids.size());
        Arrays.fill(longestReach, -1);
        for (int body = 0; body < total; body++) {
            float reach = listed[4 * body + 3];
            int level = reach >= 0
                    ? LEVELS * bodies.spaceOf(body)
                            + Math.max(0, Math.min(LEVELS - 1, Math.getExponent(longest / reach)))
                    : -1;
            levels[body] = level;
            if (level >= 0 && reach > longestReach[level]) {
                longestReach[level] = reach;
            }
        }
        for (int level = 0; level < grids.size(); level++) {
            grids.get(level).begin(Math.max(1e-6f, 2 * longestReach[level] * (1 + margin)));
        }
        for (int body = 0; body < total; body++) {
            if (levels[body] >= 0) {
                grids.get(levels[body]).add(body, listed[4 * body], listed[4 * body + 1], listed[4 * body + 2]);
            }
        }
        for (int level = 0; level < grids.size(); level++) {
            grids.get(level).finish();
        }
    }

    /** Takes what finds the place that a pair had in the last list, from its earlier body and its later. */
    private void findPairs(Substep substep, IntBinaryOperator former) {
        formerPlaceOf = former;
        int chunks = (bodies.count() + CHUNK - 1) / CHUNK;
        while (finders.size() < chunks) {
            finders.add(new Finder());
        }
        substep.parallel(chunks, (long) bodies.count() * COST_OF_SEARCH, search);
        int length = 0;
        foundEnds = Room.of(foundEnds, bodies.count());
        for (int chunk = 0; chunk < chunks; chunk++) {
            Finder finder = finders.get(chunk);
            found = Room.of(found, Math.addExact(length, finder.length));
            System.arraycopy(finder.own, 0, found, length, finder.length);
            for (int i = 0; i < Math.min(CHUNK, bodies.count() - chunk * CHUNK); i++) {
                foundEnds[chunk * CHUNK + i] = length + finder.ends[i];
            }
            length += finder.length;
        }
        count = length / STRIDE;
        formerPlaces = Room.of(formerPlaces, count);
        for (int i = 0; ordered && i < count; i++) {
            formerPlaces[i] = found[STRIDE * i + 2];
            // Where a pile rests depends a little on the order of solving. A new order would shake it, which would call
            // for a new list, and so on for ever.
            found[STRIDE * i + 2] = formerPlaces[i] < 0 ? Batches.UNCOLOURED : pairs[STRIDE * formerPlaces[i] + 2];
        }
        pairs = Room.of(pairs, length + STRIDE);
        slabs.assign(listed, 4, bodies.count(), found, count, renumbered);
        batches.sort(found, pairs, count, 2, slabs.zoneOfPoint(), bodies.count(), slabs.zones());
        if (ordered) {
            carryAnchors();
        }
    }

    private void carryAnchors() {
        float[][] former = anchors;
        anchors = formerAnchors;
        formerAnchors = former;
        float[] data = bodies.data();
        for (int axis = 0; axis < 3; axis++) {
            anchors[axis] = Room.of(anchors[axis], count);
            for (int i = 0; i < count; i++) {
                anchors[axis][batches.placeOf(i)] = formerPlaces[i] >= 0
                        ? former[axis][formerPlaces[i]]
                        : data[found[STRIDE * i] * Bodies.STRIDE + axis]
                                - data[found[STRIDE * i + 1] * Bodies.STRIDE + axis];
            }
        }
    }

    /** Returns a pair's place in the last list, or −1. */
    private int formerPlace(int other, int body) {
        for (int at = renumbered || body == 0 ? 0 : foundEnds[body - 1];
                !renumbered && at < foundEnds[body];
                at += STRIDE) {
            if (found[at] == other) {
                return batches.placeOf(at / STRIDE);
            }
        }
        return -1;
    }

    /** Finds the pairs of one chunk of bodies: with earlier ones of their own level, and with all larger ones. */
    private final class Finder {
        private final int[] near = new int[MOST_NEIGHBOURS];
        private final int[] ends = new int[CHUNK];
        private int[] own = new int[0];
        private int length;

        void search(int chunk) {
            length = 0;
            for (int body = chunk * CHUNK, end = Math.min(bodies.count(), body + CHUNK); body < end; body++) {
                for (int level = LEVELS * bodies.spaceOf(body); level <= levels[body]; level++) {
                    if (longestReach[level] >= 0) {
                        searchIn(level, body);
                    }
                }
                ends[body % CHUNK] = length;
            }
        }

        private void searchIn(int level, int body) {
            float x = listed[4 * body];
            float y = listed[4 * body + 1];
            float z = listed[4 * body + 2];
            float reach = listed[4 * body + 3];
            int neighbours = grids.get(level).anyWithin(x, y, z, (reach + longestReach[level]) * (1 + margin), near);
            // First the half that is this body's to list, without a branch; then those that the rule wants.
            int kept = level < levels[body] ? neighbours : 0;
            for (int i = kept; i < neighbours; i++) {
                int other = near[i];
                near[kept] = other;
                kept += (other - body) >>> 31;
            }
            own = Room.of(own, length + STRIDE * kept);
            for (int i = 0; i < kept; i++) {
                int other = near[i];
                if ((listed[4 * other + 3] == longestReach[level] || isNear(body, other)) && rule.allows(body, other)) {

                    own[length++] = other;
                    own[length++] = body;
                    own[length++] = ordered ? formerPlaceOf.applyAsInt(other, body) : Batches.UNORDERED;
                }
            }
        }

        /** The search allowed for the longest reach of its level, which most bodies have. */
        private boolean isNear(int body, int other) {
            float x = listed[4 * other] - listed[4 * body];
            float y = listed[4 * other + 1] - listed[4 * body + 1];
            float z = listed[4 * other + 2] - listed[4 * body + 2];
            float apart = (listed[4 * body + 3] + listed[4 * other + 3]) * (1 + margin);
            return x * x + y * y + z * z < apart * apart;
        }
    }
}
