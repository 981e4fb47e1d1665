package dev.tsubu.systems.internal.gravity;

import dev.tsubu.engine.ArrayFormula;
import dev.tsubu.engine.ListFormula;
import dev.tsubu.engine.Simulation;
import dev.tsubu.engine.Substep;
import dev.tsubu.engine.random.Mixer;
import dev.tsubu.systems.internal.matter.PerWorker;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/** A random sample of the bodies that move, with their field by the direct sum. It tells how wrong the tree is. */
final class Probes {
    static final int MOST = 256;

    /** The bodies that are summed in floats by one task. The tasks' sums are added in doubles, and in order. */
    private static final int CHUNK = 2048;

    /**
     * An error is measured against at least this share of what the pulls would add up to in random directions. Inside a
     * crystal they cancel exactly, and no angle would be narrow enough.
     */
    private static final double LEAST_FIELD = 0.1;

    private final Sources sources;
    private final Tree tree;
    private final PerWorker<Summer> summers = new PerWorker<>(Summer::new);
    private final Substep.Task sumChunk = (chunk, worker) -> summers.get(worker).sum(chunk);
    private final int[] numbers = new int[MOST];
    private final float[][] places = new float[3][MOST + ArrayFormula.GRAIN];
    private final List<float[][]> chunkSums = new ArrayList<>();
    private final double[][] exact = new double[Expansions.SQUARES + 1][MOST];
    private final double[] errors = new double[MOST];
    private int count;

    private final class Summer {
        private final int[] list = new int[CHUNK];
        private final ListFormula formula;

        Summer(Simulation simulation) {
            formula = Expansions.withSquares(simulation, sources);
        }

        void sum(int chunk) {
            int listed = Math.min(CHUNK, sources.count - chunk * CHUNK);
            for (int i = 0; i < listed; i++) {
                list[i] = chunk * CHUNK + i;
            }
            float[][] sums = chunkSums.get(chunk);
            for (float[] sum : sums) {
                Arrays.fill(sum, 0, count, 0);
            }
            formula.prepare((long) count * sources.count);
            formula.run(places, 0, count, tree.bodies, list, listed, sums);
        }
    }

    Probes(Sources sources, Tree tree) {
        this.sources = sources;
        this.tree = tree;
    }

    void discardFormulas() {
        summers.discard();
    }

    /** Draws one body from each of so many equal runs, others in every step, and finds their field. Some must move. */
    void draw(int count, Substep substep) {
        this.count = count;
        long step = substep.groups().get(0).simulation().steps();
        long moving = sources.moving();
        for (int probe = 0; probe < count; probe++) {
            long within = Math.floorMod(Mixer.mix(step, probe), moving);
            numbers[probe] = sources.locate((int) ((probe * moving + within) / count), places, probe);
        }
        int chunks = (sources.count + CHUNK - 1) / CHUNK;
        while (chunkSums.size() < chunks) {
            chunkSums.add(new float[exact.length][MOST]);
        }
        summers.prepare(substep);
        substep.parallel(chunks, 20L * count * sources.count, sumChunk);
        for (int sum = 0; sum < exact.length; sum++) {
            Arrays.fill(exact[sum], 0);
            for (int chunk = 0; chunk < chunks; chunk++) {
                float[] part = chunkSums.get(chunk)[sum];
                for (int probe = 0; probe < count; probe++) {
                    exact[sum][probe] += part[probe];
                }
            }
        }
    }

    /** Returns how many have a relative error above this, in the field that the tree last found. */
    int countAbove(double error) {
        int above = 0;
        for (int probe = 0; probe < count; probe++) {
            above += errorOf(probe) > error ? 1 : 0;
        }
        return above;
    }

    double medianError() {
        // An insertion sort, since the library's makes garbage at this length.
        for (int probe = 0; probe < count; probe++) {
            double error = errorOf(probe);
            int at = probe;
            for (; at > 0 && errors[at - 1] > error; at--) {
                errors[at] = errors[at - 1];
            }
            errors[at] = error;
        }
        return errors[count / 2];
    }

    private double errorOf(int probe) {
        double miss = 0;
        double field = 0;
        for (int axis = 0; axis < sources.dimensions; axis++) {
            double off = sources.spare[numbers[probe] * Sources.STRIDE + axis] - exact[axis][probe];
            miss += off * off;
            field += exact[axis][probe] * exact[axis][probe];
        }
        field = Math.max(field, LEAST_FIELD * LEAST_FIELD * exact[Expansions.SQUARES][probe]);
        return field > 0 ? Math.sqrt(miss / field) : 0;
    }
}
