package dev.tsubu.engine.internal.sweep;

import dev.tsubu.engine.internal.entity.GroupState;

/** Runs a column system over a group's rows. */
public final class ColumnLoop implements Work {
    private static final int TASK = 2048;

    /** A guess at the operations a row, since a user's loop cannot be counted. */
    private static final int COST = 250;

    private final GroupState group;
    private final String name;
    private final Body body;

    /** The user's loop. */
    public interface Body {
        void run(int from, int to, int worker);
    }

    public ColumnLoop(GroupState group, String name, Body body) {
        this.group = group;
        this.name = name;
        this.body = body;
    }

    @Override
    public GroupState group() {
        return group;
    }

    @Override
    public String name() {
        return name;
    }

    @Override
    public int prepare() {
        // Its threads must not be the ones to fetch the rows from a device.
        group.table.mirror.handOver();
        return (group.activity.awakeRows() + TASK - 1) / TASK;
    }

    @Override
    public long operations() {
        return (long) group.activity.awakeRows() * COST;
    }

    @Override
    public void run(int task, int worker) {
        body.run(task * TASK, Math.min(group.table.count(), (task + 1) * TASK), worker);
    }

    @Override
    public String describe() {
        return "column loop";
    }
}
