package dev.tsubu.systems.internal.matter;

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

    /** The colour of a constraint whose solver does not mind its sharing bodies with others of the block. */
    static final int UNORDERED = 0;

    /** Solves a block of constraints that share no body. */
    public interface Run {
        void solve(int from, int to, int worker);
    }

    /** The last colour is for what is left over, and its constraints may share bodies. */
    static final int COLOURS = 32;

    private final transient Rounds rounds = new Rounds((batch, worker) -> forEachBlock(batch, worker, this.run));
    private int zones;
    private int count;
    private int[] starts = new int[0];
    private int[] keys = new int[0];
    private transient int[] coloursTaken = new int[0];
    private transient Run run = (from, to, worker) -> {};

    /**
     * Copies constraints from {@code source} to {@code sorted}, in their order of solving.
     *
     * @param arity the bodies of a constraint, 2 or 3, which its colour follows. A colour that is given is kept, and one that is not is filled in. */
    public void sort(
            int[] source, int[] sorted, int constraints, int arity, int[] zoneOfBody, int bodies, int zoneCount) {
        int stride = arity + 1;
        zones = zoneCount;
        count = constraints;
        int buckets = (zones + 1) * COLOURS;
        starts = Room.of(starts, buckets + 1);
        keys = Room.of(keys, count);
        Arrays.fill(starts, 0);

        colour(source, arity, bodies);
        int[] bucketOf = keys;
        int[] ends = starts;
        // In a pair the last body is the second again. Inner loops over so few would take most of the time.
        for (int i = 0, at = 0; i < constraints; i++, at += stride) {
            int first = zoneOfBody[source[at]];
            int second = zoneOfBody[source[at + 1]];
            int last = zoneOfBody[source[at + arity - 1]];
            int batch = Rounds.batchOf(
                    Math.min(first, Math.min(second, last)), Math.max(first, Math.max(second, last)), zoneCount);
            bucketOf[i] = batch * COLOURS + source[at + arity];
            ends[bucketOf[i]]++;
        }
        for (int bucket = 1; bucket <= buckets; bucket++) {
            ends[bucket] += ends[bucket - 1];
        }
        for (int i = constraints - 1, at = i * stride; i >= 0; i--, at -= stride) {
            int place = --ends[bucketOf[i]];
            keys[i] = place;
            sorted[place * stride] = source[at];
            sorted[place * stride + 1] = source[at + 1];
            sorted[place * stride + 2] = source[at + 2];
            sorted[place * stride + arity] = source[at + arity];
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

    /** Gives each constraint that has no colour the first that none of its bodies has. */
    private void colour(int[] source, int arity, int bodies) {
        int stride = arity + 1;
        int first = 0;
        while (first < count && source[first * stride + arity] != UNCOLOURED) {
            first++;
        }
        if (first == count) {
            return;
        }
        coloursTaken = Room.of(coloursTaken, bodies);
        Arrays.fill(coloursTaken, 0, bodies, 0);
        for (int at = 0; at < count * stride; at += stride) {
            if (source[at + arity] != UNCOLOURED) {
                take(source, at, arity, source[at + arity]);
            }
        }
        for (int at = first * stride; at < count * stride; at += stride) {
            if (source[at + arity] == UNCOLOURED) {
                int taken = 0;
                for (int end = 0; end < arity; end++) {
                    taken |= coloursTaken[source[at + end]];
                }
                source[at + arity] = Math.min(COLOURS - 1, Integer.numberOfTrailingZeros(~taken));
                take(source, at, arity, source[at + arity]);
            }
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
