package dev.tsubu.bench.peer;

import dev.tsubu.demos.scenes.Gas;
import dev.tsubu.demos.scenes.ParticleLife;
import dev.tsubu.engine.Group;
import dev.tsubu.engine.column.VectorColumn;
import dev.tsubu.systems.force.Drag;
import dev.tsubu.systems.motion.Wrap;
import java.util.Arrays;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.IntConsumer;
import org.joml.Vector3f;

/**
 * The particle-life scene, or the gas in 3D, as a periodic cell list on two threads. Each substep moves the particles, sorts
 * all their arrays by cell with a counting sort, and gives each cell's particles the cells around it as one run of
 * candidates. Each pair is visited from both ends, as in Tsubu, so that the threads write nothing in common.
 */
public final class CellList implements AutoCloseable {
    /** The inner loops. Each leaves its sums in the candidates' {@code pull} and {@code potential} fields. */
    public interface Kernel {
        /** The particle's line of the table starts at {@code line}. */
        void life(Candidates near, float x, float y, float[] table, int line);

        void gas(Candidates near, float x, float y, float z);
    }

    /** The particles in and around a cell, each at its nearest image. Far points pad them to a whole number of vectors. */
    public static final class Candidates {
        private static final int PADDING = 64;
        private static final float FAR = 1e6f;

        /** x, y, and then z for the gas or the kind for particle life. */
        final float[][] columns;

        int count;
        float pullX;
        float pullY;
        float pullZ;
        float potential;

        private Candidates(int most) {
            columns = new float[3][most + PADDING];
        }
    }

    private static final int THIRD = 2;
    private static final int VELOCITY = 3;

    private final Kernel kernel;
    private final int dimensions;
    private final int count;
    private final int substeps;
    private final float dt;
    private final float kept;
    private final float kick;
    private final float[] table;
    private final float[] size = new float[3];
    private final int[] cells = {1, 1, 1};
    private final int[] cellOf;
    private final int[] starts;
    private final int[][] cursors;
    private final float[] energy;
    private final Candidates[] candidates;
    private final AtomicInteger nextLine = new AtomicInteger();
    private final TwoThreads threads = new TwoThreads();
    private final IntConsumer move = this::move;
    private final IntConsumer scatter = this::scatter;
    private final IntConsumer interact = this::interact;

    /** The three columns of {@link Candidates}, measured from the box's corner, and then the velocity's. */
    private float[][] columns;

    private float[][] spare;
    private int[] rows;
    private int[] spareRows;

    /** Positions stay half a substep behind, so that the two half drifts between kicks are one. */
    private float drift;

    /** Copies a scene's group, which must have taken a step. */
    public CellList(Group group, Kernel kernel) {
        this.kernel = kernel;
        boolean life = group.has(ParticleLife.Species.KIND);
        dimensions = life ? 2 : 3;
        count = group.count();
        substeps = group.substeps();
        dt = (float) group.simulation().stepSeconds() / substeps;
        drift = dt / 2;
        float rate = life ? group.get(Drag.class).rate : 0;
        kept = (float) Math.exp(-rate * dt);
        kick = life ? ParticleLife.STRENGTH * (1 - kept) / rate : dt;
        table = life ? group.get(ParticleLife.Species.class).attraction.clone() : new float[0];
        columns = new float[VELOCITY + dimensions][count];
        spare = new float[VELOCITY + dimensions][count];
        for (int axis = 0; axis < dimensions; axis++) {
            size[axis] = group.get(Wrap.class).size.get(axis);
            cells[axis] = (int) (size[axis] / (life ? 1 : Gas.CUTOFF));
            if (cells[axis] < 3) {
                throw new IllegalArgumentException(
                        "The box is " + cells[axis] + " cells across but must be at least 3");
            }
            for (int row = 0; row < count; row++) {
                columns[axis][row] = group.floats(VectorColumn.POSITION.axis(axis))[row] + size[axis] / 2;
                columns[VELOCITY + axis][row] = group.floats(VectorColumn.VELOCITY.axis(axis))[row];
            }
        }
        for (int row = 0; life && row < count; row++) {
            columns[THIRD][row] = group.ints(ParticleLife.Species.KIND)[row];
        }
        rows = new int[count];
        Arrays.setAll(rows, row -> row);
        spareRows = new int[count];
        cellOf = new int[count];
        energy = new float[count];
        starts = new int[cells[0] * cells[1] * cells[2] + 1];
        cursors = new int[2][starts.length - 1];
        candidates = new Candidates[] {new Candidates(count), new Candidates(count)};
    }

    public void step() {
        for (int substep = 0; substep < substeps; substep++) {
            threads.run(move);
            drift = dt;
            placeCells();
            threads.run(scatter);
            swap();
            nextLine.set(0);
            threads.run(interact);
        }
    }

    /** The row that the particle at this place had in the group. */
    public int row(int place) {
        return rows[place];
    }

    public Vector3f velocity(int place) {
        float z = dimensions == 3 ? columns[VELOCITY + 2][place] : 0;
        return new Vector3f(columns[VELOCITY][place], columns[VELOCITY + 1][place], z);
    }

    public float energy(int place) {
        return energy[place];
    }

    @Override
    public void close() {
        threads.close();
    }

    private void move(int thread) {
        int from = count * thread / 2;
        int to = count * (thread + 1) / 2;
        Arrays.fill(cellOf, from, to, 0);
        for (int axis = dimensions - 1; axis >= 0; axis--) {
            float[] position = columns[axis];
            float[] velocity = columns[VELOCITY + axis];
            float length = size[axis];
            int across = cells[axis];
            float perMetre = across / length;
            for (int i = from; i < to; i++) {
                float at = position[i] + velocity[i] * drift;
                if (at < 0) {
                    at += length;
                } else if (at >= length) {
                    at -= length;
                }
                position[i] = at;
                cellOf[i] = cellOf[i] * across + Math.min((int) (at * perMetre), across - 1);
            }
        }
        int[] counts = cursors[thread];
        Arrays.fill(counts, 0);
        for (int i = from; i < to; i++) {
            counts[cellOf[i]]++;
        }
    }

    /** Turns each thread's counts into the places where it writes. */
    private void placeCells() {
        int[] first = cursors[0];
        int[] second = cursors[1];
        for (int cell = 0; cell < first.length; cell++) {
            starts[cell + 1] = starts[cell] + first[cell] + second[cell];
            second[cell] = starts[cell] + first[cell];
            first[cell] = starts[cell];
        }
    }

    private void scatter(int thread) {
        int from = count * thread / 2;
        int to = count * (thread + 1) / 2;
        int[] cursor = cursors[thread];
        int[] places = cellOf;
        for (int i = from; i < to; i++) {
            places[i] = cursor[cellOf[i]]++;
            spareRows[places[i]] = rows[i];
        }
        for (int column = 0; column < columns.length; column++) {
            float[] source = columns[column];
            float[] sorted = spare[column];
            for (int i = from; i < to; i++) {
                sorted[places[i]] = source[i];
            }
        }
    }

    private void swap() {
        float[][] sorted = spare;
        spare = columns;
        columns = sorted;
        int[] sortedRows = spareRows;
        spareRows = rows;
        rows = sortedRows;
    }

    /** Takes lines of cells one at a time, since they differ in cost. */
    private void interact(int thread) {
        Candidates near = candidates[thread];
        for (int line = nextLine.getAndIncrement(); line < cells[1] * cells[2]; line = nextLine.getAndIncrement()) {
            for (int x = 0; x < cells[0]; x++) {
                int cell = line * cells[0] + x;
                if (starts[cell] < starts[cell + 1]) {
                    gather(near, x, line % cells[1], line / cells[1]);
                    if (dimensions == 2) {
                        kickLife(near, starts[cell], starts[cell + 1]);
                    } else {
                        kickGas(near, starts[cell], starts[cell + 1]);
                    }
                }
            }
        }
    }

    private void gather(Candidates near, int x, int y, int z) {
        near.count = 0;
        int depth = dimensions - 2;
        for (int k = z - depth; k <= z + depth; k++) {
            int turnsZ = turns(k, cells[2]);
            for (int j = y - 1; j <= y + 1; j++) {
                int turnsY = turns(j, cells[1]);
                int line = ((k - turnsZ * cells[2]) * cells[1] + j - turnsY * cells[1]) * cells[0];
                append(near, line + Math.max(x - 1, 0), line + Math.min(x + 2, cells[0]), 0, turnsY, turnsZ);
                if (x == 0) {
                    append(near, line + cells[0] - 1, line + cells[0], -1, turnsY, turnsZ);
                } else if (x == cells[0] - 1) {
                    append(near, line, line + 1, 1, turnsY, turnsZ);
                }
            }
        }
        Arrays.fill(near.columns[0], near.count, near.count + Candidates.PADDING, Candidates.FAR);
    }

    private static int turns(int cell, int across) {
        return cell < 0 ? -1 : cell < across ? 0 : 1;
    }

    private void append(Candidates near, int fromCell, int toCell, int turnsX, int turnsY, int turnsZ) {
        int from = starts[fromCell];
        int length = starts[toCell] - from;
        copy(near, 0, from, length, turnsX);
        copy(near, 1, from, length, turnsY);
        copy(near, 2, from, length, turnsZ);
        near.count += length;
    }

    private void copy(Candidates near, int axis, int from, int length, int turns) {
        float[] out = near.columns[axis];
        System.arraycopy(columns[axis], from, out, near.count, length);
        for (int i = 0; turns != 0 && i < length; i++) {
            out[near.count + i] += turns * size[axis];
        }
    }

    private void kickLife(Candidates near, int from, int to) {
        float[] vx = columns[VELOCITY];
        float[] vy = columns[VELOCITY + 1];
        for (int i = from; i < to; i++) {
            kernel.life(near, columns[0][i], columns[1][i], table, ParticleLife.KINDS * (int) columns[THIRD][i]);
            vx[i] = vx[i] * kept + near.pullX * kick;
            vy[i] = vy[i] * kept + near.pullY * kick;
        }
    }

    private void kickGas(Candidates near, int from, int to) {
        float[] vx = columns[VELOCITY];
        float[] vy = columns[VELOCITY + 1];
        float[] vz = columns[VELOCITY + 2];
        for (int i = from; i < to; i++) {
            kernel.gas(near, columns[0][i], columns[1][i], columns[THIRD][i]);
            float midX = vx[i] + near.pullX * (kick / 2);
            float midY = vy[i] + near.pullY * (kick / 2);
            float midZ = vz[i] + near.pullZ * (kick / 2);
            energy[i] = (midX * midX + midY * midY + midZ * midZ + near.potential) / 2;
            vx[i] += near.pullX * kick;
            vy[i] += near.pullY * kick;
            vz[i] += near.pullZ * kick;
        }
    }
}
