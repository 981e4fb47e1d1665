package dev.tsubu.engine.internal.sweep;

import dev.tsubu.engine.internal.compile.Program;
import dev.tsubu.engine.internal.compile.Scratch;
import dev.tsubu.engine.internal.entity.GroupState;
import java.util.Arrays;
import java.util.List;
import java.util.function.IntSupplier;
import java.util.function.Supplier;

/** Runs programs, one after another on each block, over a range of a group's rows. */
public final class Sweep implements Work {
    /** The most blocks in a task, enough for the prefetcher to get going. */
    private static final int LONGEST_TASK = 16;

    /** The fewest tasks that a long sweep is cut into, so that it can be shared evenly. */
    private static final int FEWEST_TASKS = 8;

    private static final float[] ALL_ALIVE = new float[Program.BLOCK];

    private final GroupState group;
    private final String name;
    private final Supplier<List<Program>> compiler;
    private final boolean isBirth;
    private final IntSupplier start;
    private final IntSupplier end;
    private Program[] programs = new Program[0];
    private int cost;
    private int layout = -1;
    private int from;
    private int to;
    private int taskRows;

    /** The compiler is called once, when there are first rows to run. */
    public Sweep(
            GroupState group,
            String name,
            Supplier<List<Program>> compiler,
            boolean isBirth,
            IntSupplier start,
            IntSupplier end) {
        this.group = group;
        this.name = name;
        this.compiler = compiler;
        this.isBirth = isBirth;
        this.start = start;
        this.end = end;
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
        if (!isBirth && group.table.mirror.isCurrent() && !group.placement.isOnDevice()) {
            group.table.mirror.closeGaps();
        }
        from = start.getAsInt();
        to = end.getAsInt();
        if (from == to) {
            return 0;
        }
        if (isBirth ? group.table.mirror.isCurrent() : group.placement.rows() != null) {
            for (Program program : programs()) {
                program.runOnDevice(group.table.mirror, from, to);
            }
            to = from;
            return 0;
        }
        // Most birth formulas that fill a group are never used again, and are not worth warming.
        int rowsToCome = isBirth && layout < 0 ? 0 : to - from;
        for (Program program : programs()) {
            program.prepare(rowsToCome);
        }
        findArrays();
        taskRows = Program.BLOCK * Math.min(LONGEST_TASK, 1 + (to - from - 1) / (Program.BLOCK * FEWEST_TASKS));
        return (to - from + taskRows - 1) / taskRows;
    }

    @Override
    public long operations() {
        return (long) (to - from) * cost;
    }

    @Override
    public void run(int task, int worker) {
        Scratch scratch = group.simulation.scratch(worker);
        int first = from + task * taskRows;
        int last = Math.min(to, first + taskRows);
        for (int block = first; block < last; block += Program.BLOCK) {
            int rows = Math.min(last - block, Program.BLOCK);
            for (Program program : programs) {
                program.run(block, block + rows, scratch);
                if (program.kills()) {
                    markDead(scratch.flags(), block, rows);
                }
            }
        }
    }

    @Override
    public String describe() {
        return group.placement.isOnDevice() ? "GPU" : Program.describe(List.of(programs()));
    }

    @Override
    public boolean recut() {
        return Arrays.stream(programs).anyMatch(Program::recut);
    }

    private void findArrays() {
        group.table.mirror.handOver();
        if (layout != group.table.layout()) {
            for (Program program : programs) {
                Arrays.setAll(
                        program.arrays, i -> group.table.array(program.columns().get(i)));
            }
            layout = group.table.layout();
        }
    }

    private Program[] programs() {
        if (programs.length == 0) {
            programs = compiler.get().toArray(Program[]::new);
            cost = Arrays.stream(programs).mapToInt(Program::cost).sum();
        }
        return programs;
    }

    private void markDead(float[] flags, int block, int rows) {
        for (int at = 0; at < rows; ) {
            int skipped = Arrays.mismatch(flags, at, rows, ALL_ALIVE, at, rows);
            if (skipped < 0) {
                return;
            }
            at += skipped;
            do {
                group.table.kill(block + at++);
            } while (at < rows && flags[at] != 0);
        }
    }
}
