package dev.tsubu.systems.internal.gravity;

import dev.tsubu.engine.Substep;
import dev.tsubu.systems.internal.matter.PerWorker;
import dev.tsubu.systems.internal.matter.Room;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Sorts the bodies so that each cell of a binary tree is one run, and notes where each cell divides. A crowded bin is
 * sorted again within its own bounds, so the tree is as deep as the bodies need.
 *
 * <p>No two cells divide at the same place. So the halves of one that divides at m keep their own places in the slots
 * 2m and 2m + 1, and threads need not agree on how to number cells.
 */
final class Partition {
    /** The most bodies in a cell that is not divided. */
    static final int LEAF = 16;

    static final int ROOT_SLOT = 0;

    private final Sources sources;
    private final PerWorker<Sorter> sorters = new PerWorker<>(simulation -> new Sorter(1));
    private final PerWorker<Sorter> shared = new PerWorker<>(simulation -> new Sorter(simulation.threads()));
    private final Substep.Task sortLeftOver = this::sortLeftOver;
    private int[] middles = new int[0];
    private int[] binOf = new int[0];

    /** The runs that are left for one thread each: from, to and slot. */
    private int[] runs = new int[0];

    private int runCount;
    private int longestRun;

    Partition(Sources sources) {
        this.sources = sources;
    }

    /** The first body of the second half, for a cell with more than {@link #LEAF}. */
    int middle(int slot) {
        return middles[slot];
    }

    void sort(Substep substep, int threads) {
        middles = Room.of(middles, 2 * sources.count);
        binOf = Room.of(binOf, sources.count);
        sorters.prepare(substep);
        shared.prepare(substep);
        runCount = 0;
        longestRun = Math.max(2048, sources.count / (4 * threads));
        shared.get(0).sort(0, sources.count, ROOT_SLOT, 0, substep);
        substep.parallel(runCount, 100L * sources.count, sortLeftOver);
    }

    private void sortLeftOver(int run, int worker) {
        sorters.get(worker).sort(runs[3 * run], runs[3 * run + 1], runs[3 * run + 2], 0, null);
    }

    private final class Sorter {
        private final Binning binning;

        /** The starts of the bins, for each depth of sorting again. */
        private final List<int[]> starts = new ArrayList<>();

        Sorter(int parts) {
            binning = new Binning(sources, parts);
        }

        /** With a substep, it sorts long runs on all threads and leaves the short ones over. */
        void sort(int from, int to, int slot, int depth, @Nullable Substep substep) {
            if (substep != null && to - from <= longestRun) {
                runs = Room.of(runs, 3 * runCount + 3);
                runs[3 * runCount] = from;
                runs[3 * runCount + 1] = to;
                runs[3 * runCount++ + 2] = slot;
                return;
            }
            if (depth == starts.size()) {
                starts.add(new int[(1 << Binning.MOST_HALVINGS) + 1]);
            }
            int halvings = Math.min(Binning.MOST_HALVINGS, 31 - Integer.numberOfLeadingZeros(to - from) - 1);
            if (binning.sort(from, to, halvings, starts.get(depth), binOf, substep)) {
                divide(starts.get(depth), 0, 1 << halvings, slot, depth, substep);
            } else {
                divideEvenly(from, to, slot);
            }
        }

        private void divide(int[] bins, int first, int count, int slot, int depth, @Nullable Substep substep) {
            int from = bins[first];
            int to = bins[first + count];
            if (to - from <= LEAF) {
                return;
            } else if (count == 1) {
                sort(from, to, slot, depth + 1, substep);
                return;
            }
            int half = count / 2;
            int middle = bins[first + half];
            if (middle == from || middle == to) {
                divide(bins, middle == from ? first + half : first, half, slot, depth, substep);
            } else {
                middles[slot] = middle;
                divide(bins, first, half, 2 * middle, depth, substep);
                divide(bins, first + half, half, 2 * middle + 1, depth, substep);
            }
        }

        private void divideEvenly(int from, int to, int slot) {
            if (to - from > LEAF) {
                int middle = (from + to) >>> 1;
                middles[slot] = middle;
                divideEvenly(from, middle, 2 * middle);
                divideEvenly(middle, to, 2 * middle + 1);
            }
        }
    }
}
