package dev.tsubu.engine;

import java.util.stream.Stream;

/** Runs a column system over a group's rows. */
final class ColumnLoop implements Work {
    private static final int TASK = 2048;

    /** A guess at the operations a row, since a user's loop cannot be counted. */
    private static final int COST = 250;

    private final Group group;
    private final ColumnSystem system;
    private final String name;
    private final Rows[] byWorker;

    ColumnLoop(Group group, ColumnSystem system) {
        this.group = group;
        this.system = system;
        name = Schedule.nameOf(system);
        byWorker = Stream.generate(() -> new Rows(group, system.phase().section))
                .limit(group.simulation.threads())
                .toArray(Rows[]::new);
    }

    @Override
    public Group group() {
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
        Rows rows = byWorker[worker];
        rows.from = task * TASK;
        rows.to = Math.min(group.table.count(), rows.from + TASK);
        system.process(rows);
    }

    @Override
    public String describe() {
        return "column loop";
    }
}
