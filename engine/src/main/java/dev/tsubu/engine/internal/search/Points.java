package dev.tsubu.engine.internal.search;

import dev.tsubu.engine.column.VectorColumn;
import dev.tsubu.engine.internal.compile.Vectors;
import dev.tsubu.engine.internal.entity.GroupState;
import dev.tsubu.engine.internal.table.Table;
import dev.tsubu.engine.internal.work.Workers;
import java.util.Arrays;
import java.util.List;

/**
 * The particles of some groups in one sequence, each at its place in the periodic box, if there is one. After them come the
 * images of those that are near a face.
 */
final class Points {
    /** Points in a task. */
    static final int CHUNK = 4096;

    private static final int COST = 30;

    final List<GroupState> groups;

    /** Where each group begins, and then where the images do. */
    final int[] starts;

    /** For each axis. */
    final float[][] places;

    int count;

    private final Workers workers;
    private final Cells cells;
    private final float[][][] positions;
    private final Workers.Job placing = (chunk, worker) -> place(chunk);

    /** For each image, the particle that it is of. */
    private int[] originals = new int[0];

    /** For each chunk, its particles that are near a face, at the chunk's own place; and how many those are. */
    private int[] nearFace = new int[0];

    private int[] nearCounts = new int[0];

    Points(List<GroupState> groups, Cells cells, Workers workers) {
        this.groups = groups;
        this.cells = cells;
        this.workers = workers;
        starts = new int[groups.size() + 1];
        places = new float[cells.dimensions][0];
        positions = new float[groups.size()][cells.dimensions][];
    }

    static int chunks(int count) {
        return (count + CHUNK - 1) / CHUNK;
    }

    /** The length for an array that must hold so many, and will not soon have to grow again. */
    static int roomFor(int count) {
        return Math.addExact(count, count / 4 + Vectors.MAX_WIDTH);
    }

    int particles() {
        return starts[groups.size()];
    }

    /** Returns the particle that a point is, or is an image of. */
    int particleOf(int point) {
        return point < particles() ? point : originals[point - particles()];
    }

    void collect(boolean withImages) {
        for (int group = 0; group < groups.size(); group++) {
            Table table = groups.get(group).table;
            for (int axis = 0; axis < places.length; axis++) {
                positions[group][axis] = (float[]) table.view(VectorColumn.POSITION.axis(axis));
            }
            starts[group + 1] = Math.addExact(starts[group], table.count());
        }
        count = particles();
        reserve(count);
        if (cells.isPeriodic() && nearFace.length < count) {
            nearFace = new int[roomFor(count)];
            nearCounts = new int[chunks(nearFace.length)];
        }
        workers.run(placing, chunks(count), (long) count * COST);
        for (int chunk = 0; withImages && cells.isPeriodic() && chunk < chunks(particles()); chunk++) {
            for (int i = 0; i < nearCounts[chunk]; i++) {
                addImages(nearFace[chunk * CHUNK + i]);
            }
        }
    }

    private void reserve(int points) {
        for (int axis = 0; places[places.length - 1].length < points; axis++) {
            places[axis] = Arrays.copyOf(places[axis], roomFor(points));
        }
    }

    private void place(int chunk) {
        int from = chunk * CHUNK;
        int to = Math.min(particles(), from + CHUNK);
        for (int group = 0; group < groups.size(); group++) {
            int first = Math.max(from, starts[group]);
            int length = Math.min(to, starts[group + 1]) - first;
            for (int axis = 0; length > 0 && axis < places.length; axis++) {
                System.arraycopy(positions[group][axis], first - starts[group], places[axis], first, length);
            }
        }
        if (cells.isPeriodic()) {
            Arrays.fill(nearFace, from, to, 0);
            for (int axis = 0; axis < places.length; axis++) {
                markNearFaces(axis, from, to);
            }
            int near = from;
            for (int point = from; point < to; point++) {
                int marked = nearFace[point];
                nearFace[near] = point;
                near += marked;
            }
            nearCounts[chunk] = near - from;
        }
    }

    private void markNearFaces(int axis, int from, int to) {
        float[] along = places[axis];
        float middle = cells.low[axis] + cells.period[axis] / 2;
        float inner = cells.period[axis] / 2 - cells.margin[axis];
        for (int point = from; point < to; point++) {
            if (Math.abs(along[point] - middle) >= inner) {
                along[point] = cells.wrap(axis, along[point]);
                nearFace[point] = 1;
            }
        }
    }

    /** One that is near a corner has an image across each face, and images of those. */
    private void addImages(int particle) {
        int first = count;
        for (int axis = 0; axis < places.length; axis++) {
            float inside = places[axis][particle] - cells.low[axis];
            int end = count;
            for (int side = -1; side <= 1; side += 2) {
                if ((side > 0 ? inside : cells.period[axis] - inside) <= cells.margin[axis]) {
                    addImage(particle, particle, axis, side);
                    for (int image = first; image < end; image++) {
                        addImage(particle, image, axis, side);
                    }
                }
            }
        }
    }

    private void addImage(int particle, int of, int axis, int side) {
        reserve(count + 1);
        int image = count - particles();
        if (image == originals.length) {
            originals = Arrays.copyOf(originals, 2 * roomFor(image));
        }
        originals[image] = particle;
        for (float[] along : places) {
            along[count] = along[of];
        }
        places[axis][count++] += side * cells.period[axis];
    }
}
