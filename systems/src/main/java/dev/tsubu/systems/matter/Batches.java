package dev.tsubu.systems.matter;

import dev.tsubu.engine.Substep;
import java.util.Arrays;

/**
 * Sorts constraints into the batches of {@link Rounds}, and within each by colour. Those of one colour share no body, so a
 * solver can read a block of them, do its arithmetic in vectors, and then write them all, and still be Gauss-Seidel.
 */
public final class Batches {
    /** The most constraints in a block. */
    public static final int BLOCK = 256;

    /** The colour of a constraint that has none yet. */
    public static final int UNCOLOURED = -1;

    /** A colour for all the constraints of a solver that does not mind them sharing bodies. */
    public static final int UNORDERED = 0;

    /** Solves a block of constraints that share no body. */
    public interface Run {
        void solve(int from, int to, int worker);
    }

    /** The last colour is for what is left over, and its constraints may share bodies. */
    private static final int COLOURS = 32;

    private final transient Rounds rounds = new Rounds((batch, worker) -> forEachBlock(batch, worker, this.run));
    private int zones;
    private int count;
    private int[] starts = new int[0];
    private int[] keys = new int[0];
    private int[] coloursTaken = new int[0];
    private transient Run run = (from, to, worker) -> {};

    /**
     * Copies constraints from {@code source} to {@code sorted}, in their order of solving.
     *
     * @param arity the bodies of a constraint, which its colour follows. A colour that is given is kept, and one that is not is filled in. */
    public void sort(
            int[] source, int[] sorted, int constraints, int arity, int[] zoneOfBody, int bodies, int zoneCount) {
        int stride = arity + 1;
        zones = zoneCount;
        count = constraints;
        int buckets = (zones + 1) * COLOURS;
        starts = Room.of(starts, buckets + 1);
        keys = Room.of(keys, count);
        coloursTaken = Room.of(coloursTaken, bodies);
        Arrays.fill(starts, 0);
        Arrays.fill(coloursTaken, 0, bodies, 0);

        for (int at = 0; at < count * stride; at += stride) {
            if (source[at + stride - 1] != UNCOLOURED) {
                take(source, at, arity, source[at + stride - 1]);
            }
        }
        for (int i = 0; i < count; i++) {
            int lowest = zones;
            int highest = 0;
            int taken = 0;
            for (int at = i * stride; at < i * stride + arity; at++) {
                lowest = Math.min(lowest, zoneOfBody[source[at]]);
                highest = Math.max(highest, zoneOfBody[source[at]]);
                taken |= coloursTaken[source[at]];
            }
            int colour = source[i * stride + stride - 1];
            if (colour == UNCOLOURED) {
                colour = Math.min(COLOURS - 1, Integer.numberOfTrailingZeros(~taken));
                source[i * stride + stride - 1] = colour;
                take(source, i * stride, arity, colour);
            }
            keys[i] = Rounds.batchOf(lowest, highest, zones) * COLOURS + colour;
            starts[keys[i]]++;
        }
        for (int bucket = 1; bucket <= buckets; bucket++) {
            starts[bucket] += starts[bucket - 1];
        }
        for (int i = count - 1; i >= 0; i--) {
            keys[i] = --starts[keys[i]];
            int to = keys[i] * stride;
            for (int field = 0; field < stride; field++) {
                sorted[to + field] = source[i * stride + field];
            }
        }
    }

    /** Returns where the last sort put the constraint that was at this place in its source. */
    public int placeOf(int constraint) {
        return keys[constraint];
    }

    /** Solves them all, at so many operations each. */
    public void solve(Substep substep, int cost, Run solver) {
        if (count > 0) {
            run = solver;
            rounds.solve(substep, zones, (long) count * cost);
        }
    }

    private void take(int[] source, int at, int arity, int colour) {
        for (int end = 0; end < arity; end++) {
            coloursTaken[source[at + end]] |= 1 << colour;
        }
    }

    /** Hands over a batch's blocks in turn. */
    public void forEachBlock(int batch, int worker, Run solver) {
        for (int colour = 0; colour < COLOURS; colour++) {
            int block = colour == COLOURS - 1 ? 1 : BLOCK;
            for (int from = starts[batch * COLOURS + colour], end = starts[batch * COLOURS + colour + 1];
                    from < end;
                    from += block) {
                solver.solve(from, Math.min(end, from + block), worker);
            }
        }
    }
}
