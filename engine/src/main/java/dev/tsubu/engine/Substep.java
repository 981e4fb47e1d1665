package dev.tsubu.engine;

import static java.util.Objects.requireNonNull;

import dev.tsubu.engine.internal.entity.Activity;
import dev.tsubu.engine.internal.entity.GroupState;
import dev.tsubu.engine.internal.work.Workers;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** What a {@link JointSystem} is given to do. It is valid only during that call. */
public final class Substep {
    private final Workers workers;
    private final List<Group> groups = new ArrayList<>();
    private final List<Group> view = Collections.unmodifiableList(groups);
    private final Workers.Job job = (task, worker) -> requireNonNull(this.tasks).run(task, worker);
    private @Nullable Task tasks;
    private int index;

    /** A part of a job. */
    @FunctionalInterface
    public interface Task {
        /** Runs it on a worker, numbered from 0 up to {@link Simulation#threads()}, which runs one task at a time. */
        void run(int task, int worker);
    }

    Substep(Workers workers) {
        this.workers = workers;
    }

    /** The system's groups that are awake and have this substep, oldest first. */
    public List<Group> groups() {
        return view;
    }

    /** Counts from 0 in each step, up to each group's {@link Group#substeps()}. */
    public int index() {
        return index;
    }

    /**
     * Runs tasks 0 to {@code count − 1}, in any order and on any threads, and returns when all are done.
     *
     * @param operations a rough count of the arithmetic in all of them, by which a small job stays on this thread
     */
    public void parallel(int count, long operations, Task task) {
        if (workers.caller() != null) {
            throw new IllegalStateException("A parallel task cannot start more; call parallel from process itself");
        }
        tasks = task;
        workers.run(job, count, operations);
    }

    /** Returns whether there is any group to handle. */
    boolean begin(int number, List<GroupState> members) {
        index = number;
        groups.clear();
        for (int i = 0; i < members.size(); i++) {
            Activity activity = members.get(i).activity;
            if (number < activity.substeps && !activity.isAsleep()) {
                groups.add(Group.of(members.get(i)));
            }
        }
        return !groups.isEmpty();
    }
}
