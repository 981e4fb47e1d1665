package dev.tsubu.systems.matter;

import dev.tsubu.engine.Substep;
import java.util.Arrays;
import java.util.function.IntConsumer;

/**
 * Orders constraints so that threads can solve them one after another, as Gauss-Seidel needs, with the same result at
 * any thread count. Each body is in a zone. A batch is the constraints within zones z and z + 1, so the even batches
 * share no body and run at once; then the odd ones; then, alone, the constraints that reach further.
 *
 * <p>Within a batch they are sorted by colour, so that one seldom waits for the result of the one before.
 */
public final class Batches {
    /** Solves a run of constraints. */
    public interface Run {
        void solve(int from, int to);
    }

    private static final int COLOURS = 32;

    private final IntConsumer solveBatch = this::solveBatch;
    private int zones;
    private int count;
    private int[] starts = new int[0];
    private int[] keys = new int[0];
    private int[] coloursTaken = new int[0];
    private int parity;
    private Run run = (from, to) -> {};

    /**
     * Copies constraints from {@code source} to {@code sorted}, in their order of solving.
     *
     * @param stride ints in a constraint, of which the first {@code arity} are bodies
     */
    public void sort(
            int[] source,
            int[] sorted,
            int constraints,
            int stride,
            int arity,
            int[] zoneOfBody,
            int bodies,
            int zoneCount) {
        zones = zoneCount;
        count = constraints;
        int buckets = (zones + 1) * COLOURS;
        starts = Room.of(starts, buckets + 1);
        keys = Room.of(keys, count);
        coloursTaken = Room.of(coloursTaken, bodies);
        Arrays.fill(starts, 0);
        Arrays.fill(coloursTaken, 0, bodies, 0);
        for (int i = 0; i < count; i++) {
            int lowest = zones;
            int highest = 0;
            int taken = 0;
            for (int at = i * stride; at < i * stride + arity; at++) {
                lowest = Math.min(lowest, zoneOfBody[source[at]]);
                highest = Math.max(highest, zoneOfBody[source[at]]);
                taken |= coloursTaken[source[at]];
            }
            int colour = Math.min(COLOURS - 1, Integer.numberOfTrailingZeros(~taken));
            for (int at = i * stride; at < i * stride + arity; at++) {
                coloursTaken[source[at]] |= 1 << colour;
            }
            keys[i] = (highest - lowest <= 1 ? lowest : zones) * COLOURS + colour;
            starts[keys[i]]++;
        }
        for (int bucket = 1; bucket <= buckets; bucket++) {
            starts[bucket] += starts[bucket - 1];
        }
        for (int i = count - 1; i >= 0; i--) {
            int to = --starts[keys[i]] * stride;
            for (int field = 0; field < stride; field++) {
                sorted[to + field] = source[i * stride + field];
            }
        }
    }

    /** Solves them all, at so many operations each. */
    public void solve(Substep substep, int cost, Run solver) {
        if (count > 0) {
            run = solver;
            for (parity = 0; parity < 2; parity++) {
                substep.parallel((zones + 1 - parity) / 2, (long) count * cost / 2, solveBatch);
            }
            run.solve(starts[zones * COLOURS], count);
        }
    }

    private void solveBatch(int task) {
        int zone = 2 * task + parity;
        run.solve(starts[zone * COLOURS], starts[(zone + 1) * COLOURS]);
    }
}
