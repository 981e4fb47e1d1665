package dev.tsubu.systems.internal.gravity;

import static dev.tsubu.systems.internal.gravity.Sources.STRIDE;

import dev.tsubu.engine.Substep;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * One pass of the sort: orders a run of bodies by bins, which come of halving their bounding box again and again across
 * its longest side. The order is stable, so it is the same however many parts the run is handled in.
 */
final class Binning {
    static final int MOST_HALVINGS = 12;

    private static final int MOST_BINS = 1 << MOST_HALVINGS;

    private final Sources sources;

    /** For each part: the least and the greatest of each axis, and the next free place in each bin. */
    private final float[][] boxes;

    private final int[][] cursors;

    /** For each axis, what each slice along it adds to the number of a bin. */
    private final int[][] slices = new int[3][MOST_BINS + 1];

    private final float[] sides = new float[3];
    private final float[] perSlice = new float[3];
    private final int[] cuts = new int[3];
    private final int[] axes = new int[MOST_HALVINGS];
    private final Substep.Task measure = (part, worker) -> measure(part);
    private final Substep.Task count = (part, worker) -> count(part);
    private final Substep.Task move = (part, worker) -> move(part);
    private final Substep.Task moveBack = (part, worker) -> moveBack(part);
    private int[] binOf = new int[0];
    private int from;
    private int to;
    private int bins;

    Binning(Sources sources, int parts) {
        this.sources = sources;
        boxes = new float[parts][6];
        cursors = new int[parts][MOST_BINS];
    }

    /**
     * Sorts a run and notes where each bin starts, and where the last ends. Returns false if all lie at one point.
     *
     * @param binOf room for a number for each body
     * @param substep what shares the parts among threads, if there are several
     */
    boolean sort(int from, int to, int halvings, int[] starts, int[] binOf, @Nullable Substep substep) {
        this.from = from;
        this.to = to;
        this.binOf = binOf;
        bins = 1 << halvings;
        forEachPart(measure, substep);
        if (!layOut(halvings)) {
            return false;
        }
        forEachPart(count, substep);
        for (int bin = 0, next = from; bin < bins; bin++) {
            starts[bin] = next;
            for (int[] cursor : cursors) {
                int counted = cursor[bin];
                cursor[bin] = next;
                next += counted;
            }
        }
        starts[bins] = to;
        forEachPart(move, substep);
        forEachPart(moveBack, substep);
        return true;
    }

    private void forEachPart(Substep.Task task, @Nullable Substep substep) {
        if (substep == null) {
            task.run(0, 0);
        } else {
            substep.parallel(boxes.length, 50L * (to - from), task);
        }
    }

    private int start(int part) {
        return from + (int) ((long) (to - from) * part / boxes.length);
    }

    private void measure(int part) {
        Boxes.measure(sources.bodies, start(part), start(part + 1), boxes[part], 0);
    }

    private boolean layOut(int halvings) {
        float[] box = boxes[0];
        for (int part = 1; part < boxes.length; part++) {
            Boxes.join(box, 0, boxes[part], 0, box, 0);
        }
        for (int axis = 0; axis < 3; axis++) {
            sides[axis] = box[Boxes.HIGH + axis] - box[axis];
            cuts[axis] = 0;
        }
        if (sides[0] + sides[1] + sides[2] < Boxes.POINT) {
            return false;
        }
        for (int halving = 0; halving < halvings; halving++) {
            int longer = sides[1] > sides[0] ? 1 : 0;
            int longest = sides[2] > sides[longer] ? 2 : longer;
            axes[halving] = longest;
            sides[longest] /= 2;
        }
        // The last halving is the lowest bit of a bin's number.
        for (int bit = 0; bit < halvings; bit++) {
            int axis = axes[halvings - 1 - bit];
            int[] slice = slices[axis];
            for (int i = 0, half = 1 << cuts[axis]++; i < half; i++) {
                slice[half + i] = slice[i] | 1 << bit;
            }
        }
        for (int axis = 0; axis < 3; axis++) {
            perSlice[axis] = cuts[axis] == 0 ? 0 : 1 / sides[axis];
            // A body on the far face belongs to the last slice.
            slices[axis][1 << cuts[axis]] = slices[axis][(1 << cuts[axis]) - 1];
        }
        return true;
    }

    private void count(int part) {
        float[] bodies = sources.bodies;
        int[] counts = cursors[part];
        Arrays.fill(counts, 0, bins, 0);
        float lowX = boxes[0][0];
        float lowY = boxes[0][1];
        float lowZ = boxes[0][2];
        int[] alongX = slices[0];
        int[] alongY = slices[1];
        int[] alongZ = slices[2];
        for (int i = start(part), end = start(part + 1); i < end; i++) {
            int bin = alongX[(int) ((bodies[i * STRIDE] - lowX) * perSlice[0])]
                    | alongY[(int) ((bodies[i * STRIDE + 1] - lowY) * perSlice[1])]
                    | alongZ[(int) ((bodies[i * STRIDE + 2] - lowZ) * perSlice[2])];
            binOf[i] = bin;
            counts[bin]++;
        }
    }

    private void move(int part) {
        float[] bodies = sources.bodies;
        float[] spare = sources.spare;
        int[] cursor = cursors[part];
        for (int i = start(part), end = start(part + 1); i < end; i++) {
            int place = cursor[binOf[i]]++;
            for (int value = 0; value < STRIDE; value++) {
                spare[place * STRIDE + value] = bodies[i * STRIDE + value];
            }
            sources.spareNumbers[place] = sources.numbers[i];
        }
    }

    private void moveBack(int part) {
        int first = start(part);
        int length = start(part + 1) - first;
        System.arraycopy(sources.spare, first * STRIDE, sources.bodies, first * STRIDE, length * STRIDE);
        System.arraycopy(sources.spareNumbers, first, sources.numbers, first, length);
    }
}
