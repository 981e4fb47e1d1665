package dev.tsubu.engine.internal.sweep;

import dev.tsubu.engine.column.OutOfRoomException;
import dev.tsubu.engine.internal.entity.SimulationState;
import dev.tsubu.engine.internal.work.Workers;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/** Work on any number of groups that runs as one job, so that many small groups share the threads as one large one does. */
public final class Batch implements Workers.Job {
    private final SimulationState simulation;
    private final List<Work> items = new ArrayList<>();

    /** For each item, the number of tasks up to and including its own. */
    private int[] ends = new int[4];

    public Batch(SimulationState simulation) {
        this.simulation = simulation;
    }

    public List<Work> items() {
        return items;
    }

    public void clear() {
        items.clear();
    }

    public void add(Work work) {
        items.add(work);
        if (ends.length < items.size()) {
            ends = Arrays.copyOf(ends, 2 * ends.length);
        }
    }

    /** Runs the work of the groups that have this substep. If some fails it does all the rest, and then throws. */
    public void run(int substep) {
        int tasks = 0;
        long operations = 0;
        RuntimeException failure = null;
        for (int i = 0; i < items.size(); i++) {
            Work work = items.get(i);
            if (substep < work.group().activity.substeps) {
                try {
                    tasks += work.prepare();
                    operations += work.operations();
                } catch (OutOfRoomException e) {
                    failure = failure != null ? failure : e;
                } catch (RuntimeException | OutOfMemoryError e) {
                    failure = failure != null ? failure : simulation.callbacks.blame(work.name(), e);
                }
            }
            ends[i] = tasks;
        }
        simulation.workers.run(this, tasks, operations);
        if (failure != null) {
            throw failure;
        }
    }

    @Override
    public void run(int task, int worker) {
        // Items with no tasks repeat an end, so this seeks the first end above the task, which Arrays cannot.
        int low = 0;
        for (int high = items.size() - 1; low < high; ) {
            int middle = (low + high) >>> 1;
            if (ends[middle] > task) {
                high = middle;
            } else {
                low = middle + 1;
            }
        }
        Work work = items.get(low);
        try {
            work.run(low == 0 ? task : task - ends[low - 1], worker);
        } catch (Throwable thrown) {
            throw simulation.callbacks.blame(work.name(), thrown);
        }
    }
}
