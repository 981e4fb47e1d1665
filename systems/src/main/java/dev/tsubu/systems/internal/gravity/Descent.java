package dev.tsubu.systems.internal.gravity;

import static dev.tsubu.systems.internal.gravity.Expansions.FIRST_TERM;
import static dev.tsubu.systems.internal.gravity.Expansions.TERMS;

import dev.tsubu.engine.ArrayFormula;
import dev.tsubu.systems.internal.matter.Room;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/**
 * One worker's way down the tree, to the field at each body. It takes several halvings at a time, so that a cell comes
 * apart into about a vector of <i>lanes</i>. A cell that is far from all the lanes adds to the series of each, and the
 * others are passed down. At the bottom is a <i>bucket</i>, whose lanes are bodies.
 *
 * <p>What a lane gets depends on the tree alone, so any worker may go down to any bodies and find the same bits.
 */
final class Descent {
    /** The most bodies in a bucket. */
    private static final int BUCKET = 48;

    /** How many times more bodies a cell may have than its lanes. Halving is uneven, so there are up to about 14. */
    private static final int FAN = 7;

    /** A cell that is too close is passed down whole unless it is so many times as large as the lanes. */
    private static final float OPENS_ABOVE = 1.5f;

    private final Sources sources;
    private final Tree tree;
    private final Expansions expansions;
    private final Walk walk;
    private final List<Level> levels = new ArrayList<>();
    private final float[][] places = new float[3][BUCKET + ArrayFormula.GRAIN];
    private final float[][] field = new float[3][BUCKET + ArrayFormula.GRAIN];
    private final float[] centres = new float[Boxes.SIZE];
    private final int[] one = new int[1];
    private int[] neighbours = new int[0];
    private int from;
    private int to;

    /** The lanes of one cell, with their series and the cells that are left for them to deal with. */
    private static final class Level {
        final float[][] series = new float[FIRST_TERM + TERMS][0];
        final float[][] terms = new float[TERMS][];
        int[] lanes = new int[1];
        int count;
        int[] candidates = new int[1];
        int candidateCount;

        void clearSeries(Tree tree) {
            Tree.reserve(series, count + ArrayFormula.GRAIN);
            System.arraycopy(series, FIRST_TERM, terms, 0, TERMS);
            for (float[] term : terms) {
                Arrays.fill(term, 0, ArrayFormula.padded(count), 0);
            }
            for (int axis = 0; axis < 3; axis++) {
                for (int lane = 0; lane < count; lane++) {
                    series[axis][lane] = tree.cells[axis][lanes[lane]];
                }
            }
        }
    }

    Descent(Sources sources, Tree tree, Expansions expansions) {
        this.sources = sources;
        this.tree = tree;
        this.expansions = expansions;
        walk = new Walk(tree, sources);
    }

    /** Finds the field at a run of bodies from every body. */
    void sumDirectly(int from, int to) {
        expansions.ofBodies.prepare((long) sources.count * sources.count);
        neighbours = Room.of(neighbours, sources.count);
        for (int body = 0; body < sources.count; body++) {
            neighbours[body] = body;
        }
        for (int first = from; first < to; first += BUCKET) {
            int count = Math.min(BUCKET, to - first);
            load(first, count);
            expansions.ofBodies.run(places, 0, count, tree.bodies, neighbours, sources.count, field);
            store(first, count);
        }
    }

    /** Finds the field in the buckets that begin in a run of bodies. */
    void descend(int from, int to) {
        this.from = from;
        this.to = to;
        long work = 100L * sources.count;
        expansions.ofBodies.prepare(work);
        expansions.ofCells.prepare(work);
        expansions.derivatives.prepare(work);
        expansions.shift.prepare(work);
        expansions.evaluate.prepare(work);
        Level top = level(0);
        top.lanes[0] = Tree.ROOT;
        top.count = 1;
        top.candidates[0] = Tree.ROOT;
        top.candidateCount = 1;
        top.clearSeries(tree);
        visitLanes(0);
    }

    private Level level(int depth) {
        if (depth == levels.size()) {
            levels.add(new Level());
        }
        return levels.get(depth);
    }

    private void visitLanes(int depth) {
        Level level = level(depth);
        for (int lane = 0; lane < level.count; lane++) {
            int cell = level.lanes[lane];
            int first = tree.firsts[cell];
            if (tree.counts[cell] <= BUCKET) {
                if (first >= from && first < to) {
                    finishBucket(level, lane);
                }
            } else if (first < to && first + tree.counts[cell] > from) {
                takeApart(level, lane, level(depth + 1));
                visitLanes(depth + 1);
            }
        }
    }

    private void takeApart(Level above, int lane, Level level) {
        int cell = above.lanes[lane];
        long most = BUCKET;
        while (most * FAN < tree.counts[cell]) {
            most *= FAN;
        }
        level.count = 0;
        listLanes(cell, (int) most, level);
        level.clearSeries(tree);
        float radius = boundCentres(level);
        walk.sort(above.candidates, above.candidateCount, centres, 0, radius, radius * OPENS_ABOVE);
        level.candidates = Room.of(level.candidates, walk.nearCount);
        level.candidateCount = walk.nearCount;
        System.arraycopy(walk.near, 0, level.candidates, 0, walk.nearCount);
        one[0] = lane;
        expansions.shift.run(level.series, 0, level.count, above.series, one, 1, level.terms);
        expansions.ofCells.run(level.series, 0, level.count, tree.cells, walk.far, walk.farCount, level.terms);
        expansions.derivatives.run(level.series, 0, level.count, tree.cells, walk.far, walk.farCount, level.terms);
    }

    private void listLanes(int cell, int most, Level level) {
        if (tree.counts[cell] <= most) {
            level.lanes = Room.of(level.lanes, level.count + 1);
            level.lanes[level.count++] = cell;
        } else {
            listLanes(tree.halves[cell], most, level);
            listLanes(tree.halves[cell] + 1, most, level);
        }
    }

    /** Finds the box of the lanes' centres, and returns the greatest of their radii. */
    private float boundCentres(Level level) {
        Arrays.fill(centres, 0, Boxes.HIGH, Float.MAX_VALUE);
        Arrays.fill(centres, Boxes.HIGH, Boxes.SIZE, -Float.MAX_VALUE);
        float radius = 0;
        for (int lane = 0; lane < level.count; lane++) {
            radius = Math.max(radius, tree.cells[Tree.RADIUS][level.lanes[lane]]);
            for (int axis = 0; axis < 3; axis++) {
                centres[axis] = Math.min(centres[axis], level.series[axis][lane]);
                centres[Boxes.HIGH + axis] = Math.max(centres[Boxes.HIGH + axis], level.series[axis][lane]);
            }
        }
        return radius;
    }

    private void finishBucket(Level level, int lane) {
        int cell = level.lanes[lane];
        int count = tree.counts[cell];
        walk.sort(level.candidates, level.candidateCount, tree.boxes, cell * Boxes.SIZE, 0, -1);
        int listed = listNeighbours();
        load(tree.firsts[cell], count);
        one[0] = lane;
        expansions.evaluate.run(places, 0, count, level.series, one, 1, field);
        expansions.ofCells.run(places, 0, count, tree.cells, walk.far, walk.farCount, field);
        expansions.ofBodies.run(places, 0, count, tree.bodies, neighbours, listed, field);
        store(tree.firsts[cell], count);
    }

    /** Lists the bodies of the near leaves. It writes a full leaf for each, since a loop of fixed length is quicker. */
    private int listNeighbours() {
        neighbours = Room.of(neighbours, walk.nearCount * Partition.LEAF);
        int[] list = neighbours;
        int listed = 0;
        for (int i = 0; i < walk.nearCount; i++) {
            int first = tree.firsts[walk.near[i]];
            for (int body = 0; body < Partition.LEAF; body++) {
                list[listed + body] = first + body;
            }
            listed += tree.counts[walk.near[i]];
        }
        return listed;
    }

    private void load(int first, int count) {
        for (int axis = 0; axis < 3; axis++) {
            System.arraycopy(tree.bodies[axis], first, places[axis], 0, count);
            Arrays.fill(field[axis], 0, BUCKET, 0);
        }
    }

    private void store(int first, int count) {
        float[] out = sources.spare;
        for (int i = 0; i < count; i++) {
            int at = sources.numbers[first + i] * Sources.STRIDE;
            out[at] = field[0][i];
            out[at + 1] = field[1][i];
            out[at + 2] = field[2][i];
        }
    }
}
