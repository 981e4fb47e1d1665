package dev.tsubu.engine;

import dev.tsubu.engine.column.OutOfRoomException;
import dev.tsubu.engine.internal.work.Workers;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/** Work on any number of groups that runs as one job, so that many small groups share the threads as one large one does. */
final class Batch implements Workers.Job {
    private final Workers workers;
    private final List<Work> items = new ArrayList<>();

    /** For each item, the number of tasks up to and including its own. */
    private int[] ends = new int[4];

    Batch(Workers workers) {
        this.workers = workers;
    }

    List<Work> items() {
        return items;
    }

    void clear() {
        items.clear();
    }

    void add(Work work) {
        items.add(work);
        if (ends.length < items.size()) {
            ends = Arrays.copyOf(ends, 2 * ends.length);
        }
    }

    /** Runs the work of the groups that have this substep. */
    void run(int substep) {
        int tasks = 0;
        long operations = 0;
        for (int i = 0; i < items.size(); i++) {
            Work work = items.get(i);
            if (substep < work.group().substeps()) {
                try {
                    tasks += work.prepare();
                } catch (OutOfRoomException | SystemException e) {
                    throw e;
                } catch (RuntimeException e) {
                    throw new SystemException(work.name(), e);
                }
                operations += work.operations();
            }
            ends[i] = tasks;
        }
        workers.run(this, tasks, operations);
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
            throw new SystemException(work.name(), thrown);
        }
    }
}
