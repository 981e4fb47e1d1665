package dev.tsubu.systems.internal.gravity;

import static dev.tsubu.systems.internal.gravity.Sources.SOURCE;
import static dev.tsubu.systems.internal.gravity.Sources.STRIDE;

import dev.tsubu.engine.Substep;
import dev.tsubu.systems.internal.matter.Room;

/** The cells of a {@link Partition}, each with its bounds and its moments up to the quadrupole. */
final class Tree {
    static final int ROOT = 0;

    // The arrays of the cells. Those of the bodies are the first four: x, y, z and the source.
    static final int CENTRE = 0;
    static final int MONOPOLE = SOURCE;
    static final int DIPOLE = 4;

    /** Three times the second moments, in the order xx, xy, xz, yy, yz, zz. */
    static final int QUADRUPOLE = 7;

    static final int HALF_TRACE = 13;
    static final int RADIUS = 14;

    /** The inverse of the opening angle: how many radii away the moments may stand for the bodies. */
    static final int REMOTENESS = 15;

    /** How many of another cell's radii it must be from that cell, to add to its series. */
    static final int CLEARANCE = 16;

    /** The sum of the sources' magnitudes. They weight the centre, which a neutral cell thus has too. */
    private static final int WEIGHT = 17;

    final float[][] bodies = new float[STRIDE][0];
    final float[][] cells = new float[WEIGHT + 1][0];
    float[] boxes = new float[0];
    int[] firsts = new int[0];
    int[] counts = new int[0];

    /** The first of a cell's two halves, which the second follows; 0 for a leaf. */
    int[] halves = new int[0];

    int size;

    private final Sources sources;
    private final Opening opening;
    private final Partition partition;
    private final Substep.Task sumBranch = (branch, worker) -> sum(this.branches[branch], 0);

    /** The cells that are each summed by one thread. */
    private int[] branches = new int[0];

    private int branchCount;
    private int largestBranch;

    Tree(Sources sources, Opening opening) {
        this.opening = opening;
        this.sources = sources;
        partition = new Partition(sources);
    }

    /** The array that holds the quadrupole for two axes. */
    static int quadrupole(int i, int j) {
        return QUADRUPOLE + i + j + (i > 0 && j > 0 ? 1 : 0);
    }

    /** Sorts the bodies and sums the cells. */
    void build(Substep substep, int threads) {
        partition.sort(substep, threads);
        size = 1;
        branchCount = 0;
        largestBranch = Math.max(256, sources.count / (16 * threads));
        number(ROOT, 0, sources.count, Partition.ROOT_SLOT, false);
        boxes = Room.of(boxes, size * Boxes.SIZE);
        reserve(cells, size);
        reserve(bodies, sources.count);
        substep.parallel(branchCount, 100L * sources.count, sumBranch);
        sum(ROOT, largestBranch);
    }

    /** Takes the bodies as they come, with no cells. */
    void listBodies() {
        reserve(bodies, sources.count);
        copyBodies(0, sources.count);
    }

    static void reserve(float[][] arrays, int length) {
        for (int i = 0; i < arrays.length && arrays[i].length < length; i++) {
            arrays[i] = Room.of(arrays[i], length);
        }
    }

    private void number(int cell, int from, int to, int slot, boolean inBranch) {
        if (firsts.length < size) {
            firsts = Room.of(firsts, size);
            counts = Room.of(counts, size);
            halves = Room.of(halves, size);
        }
        firsts[cell] = from;
        counts[cell] = to - from;
        boolean small = to - from <= largestBranch;
        if (small && !inBranch) {
            branches = Room.of(branches, branchCount + 1);
            branches[branchCount++] = cell;
        }
        int half = to - from > Partition.LEAF ? size : 0;
        halves[cell] = half;
        if (half > 0) {
            int middle = partition.middle(slot);
            size += 2;
            number(half, from, middle, 2 * middle, small);
            number(half + 1, middle, to, 2 * middle + 1, small);
        }
    }

    /** Sums a cell and those in it, but for any of so few bodies that it is done already. */
    private void sum(int cell, int done) {
        if (counts[cell] <= done) {
            return;
        }
        int half = halves[cell];
        if (half == 0) {
            sumBodies(cell, firsts[cell], firsts[cell] + counts[cell]);
        } else {
            sum(half, done);
            sum(half + 1, done);
            sumHalves(cell, half);
        }
        cells[HALF_TRACE][cell] =
                (cells[quadrupole(0, 0)][cell] + cells[quadrupole(1, 1)][cell] + cells[quadrupole(2, 2)][cell]) / 2;
        setAngles(cell);
    }

    /** Gives the cells the angles that were chosen since they were summed. */
    void setAngles() {
        for (int cell = 0; cell < size; cell++) {
            setAngles(cell);
        }
    }

    private void setAngles(int cell) {
        float weight = cells[WEIGHT][cell];
        cells[REMOTENESS][cell] = opening.remoteness(weight, counts[cell] / (float) sources.count);
        cells[CLEARANCE][cell] = opening.clearance(weight);
    }

    private void copyBodies(int from, int to) {
        float[] packed = sources.bodies;
        float[] xs = bodies[0];
        float[] ys = bodies[1];
        float[] zs = bodies[2];
        float[] strengths = bodies[SOURCE];
        for (int i = from; i < to; i++) {
            xs[i] = packed[i * STRIDE];
            ys[i] = packed[i * STRIDE + 1];
            zs[i] = packed[i * STRIDE + 2];
            strengths[i] = packed[i * STRIDE + SOURCE];
        }
    }

    private void sumBodies(int cell, int from, int to) {
        float[] packed = sources.bodies;
        copyBodies(from, to);
        Boxes.measure(packed, from, to, boxes, cell * Boxes.SIZE);
        centreOnBodies(cell, from, to);
        float centreX = cells[0][cell];
        float centreY = cells[1][cell];
        float centreZ = cells[2][cell];
        float monopole = 0;
        float px = 0, py = 0, pz = 0;
        float xx = 0, xy = 0, xz = 0, yy = 0, yz = 0, zz = 0;
        int farthest = 0;
        for (int at = from * STRIDE; at < to * STRIDE; at += STRIDE) {
            float x = packed[at] - centreX;
            float y = packed[at + 1] - centreY;
            float z = packed[at + 2] - centreZ;
            float source = packed[at + SOURCE];
            monopole += source;
            px += source * x;
            py += source * y;
            pz += source * z;
            xx += source * x * x;
            xy += source * x * y;
            xz += source * x * z;
            yy += source * y * y;
            yz += source * y * z;
            zz += source * z * z;
            // Positive floats are in the order of their bits, and an int's maximum is the quicker.
            farthest = Math.max(farthest, Float.floatToRawIntBits(x * x + y * y + z * z));
        }
        cells[MONOPOLE][cell] = monopole;
        set(DIPOLE, cell, px, py, pz);
        set(QUADRUPOLE, cell, 3 * xx, 3 * xy, 3 * xz);
        set(QUADRUPOLE + 3, cell, 3 * yy, 3 * yz, 3 * zz);
        cells[RADIUS][cell] = (float) Math.sqrt(Float.intBitsToFloat(farthest));
    }

    /** It sums offsets from the first body, so that bodies at one point have their centre exactly there. */
    private void centreOnBodies(int cell, int from, int to) {
        float[] packed = sources.bodies;
        int first = from * STRIDE;
        float weight = 0;
        float x = 0, y = 0, z = 0;
        for (int at = first; at < to * STRIDE; at += STRIDE) {
            float size = Math.abs(packed[at + SOURCE]);
            weight += size;
            x += size * (packed[at] - packed[first]);
            y += size * (packed[at + 1] - packed[first + 1]);
            z += size * (packed[at + 2] - packed[first + 2]);
        }
        cells[WEIGHT][cell] = weight;
        if (weight > 0) {
            set(
                    CENTRE,
                    cell,
                    packed[first] + x / weight,
                    packed[first + 1] + y / weight,
                    packed[first + 2] + z / weight);
        } else {
            for (int axis = 0, box = cell * Boxes.SIZE; axis < 3; axis++) {
                cells[axis][cell] = (boxes[box + axis] + boxes[box + Boxes.HIGH + axis]) / 2;
            }
        }
    }

    private void sumHalves(int cell, int half) {
        int box = cell * Boxes.SIZE;
        Boxes.join(boxes, half * Boxes.SIZE, boxes, (half + 1) * Boxes.SIZE, boxes, box);
        float weight = cells[WEIGHT][half] + cells[WEIGHT][half + 1];
        // Going from the heavier half loses nothing if the lighter is far away.
        int heavy = cells[WEIGHT][half + 1] > cells[WEIGHT][half] ? half + 1 : half;
        int light = 2 * half + 1 - heavy;
        float toward = weight > 0 ? cells[WEIGHT][light] / weight : 0.5f;
        float corner = 0;
        for (int axis = 0; axis < 3; axis++) {
            float centre = cells[axis][heavy] + toward * (cells[axis][light] - cells[axis][heavy]);
            cells[axis][cell] = centre;
            float side = Math.max(centre - boxes[box + axis], boxes[box + Boxes.HIGH + axis] - centre);
            corner += side * side;
        }
        cells[WEIGHT][cell] = weight;
        for (int moment = MONOPOLE; moment < HALF_TRACE; moment++) {
            cells[moment][cell] = cells[moment][half] + cells[moment][half + 1];
        }
        cells[RADIUS][cell] = Math.min((float) Math.sqrt(corner), Math.max(shift(half, cell), shift(half + 1, cell)));
    }

    /** Adds what a half's moments gain by the move to the cell's centre. Returns how far from there the half reaches. */
    private float shift(int half, int cell) {
        float x = cells[0][half] - cells[0][cell];
        float y = cells[1][half] - cells[1][cell];
        float z = cells[2][half] - cells[2][cell];
        float monopole = cells[MONOPOLE][half];
        float px = cells[DIPOLE][half];
        float py = cells[DIPOLE + 1][half];
        float pz = cells[DIPOLE + 2][half];
        float movedX = px + monopole * x;
        float movedY = py + monopole * y;
        float movedZ = pz + monopole * z;
        add(DIPOLE, cell, monopole, x, y, z);
        add(QUADRUPOLE, cell, 3, (movedX + px) * x, movedX * y + py * x, movedX * z + pz * x);
        add(QUADRUPOLE + 3, cell, 3, (movedY + py) * y, movedY * z + pz * y, (movedZ + pz) * z);
        return (float) Math.sqrt(x * x + y * y + z * z) + cells[RADIUS][half];
    }

    private void set(int array, int cell, float first, float second, float third) {
        cells[array][cell] = first;
        cells[array + 1][cell] = second;
        cells[array + 2][cell] = third;
    }

    private void add(int array, int cell, float factor, float first, float second, float third) {
        cells[array][cell] += factor * first;
        cells[array + 1][cell] += factor * second;
        cells[array + 2][cell] += factor * third;
    }
}
