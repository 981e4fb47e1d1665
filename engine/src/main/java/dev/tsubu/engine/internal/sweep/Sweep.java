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

    /** A bounded program that is near to more parts of a block than this runs on all of it. */
    private static final int MOST_CALLS = 8;

    private static final float[] ALL_ALIVE = new float[Program.BLOCK];

    private final GroupState group;
    private final String name;
    private final Supplier<List<Stretch>> compiler;
    private final boolean isBirth;
    private final IntSupplier start;
    private final IntSupplier end;
    private List<Stretch> stretches = List.of();
    private Program[] programs = new Program[0];
    private int cost;
    private int layout = -1;
    private int from;
    private int to;
    private int taskRows;

    /** The compiler is called when there are first rows to run, and again only after {@link #forget}. */
    public Sweep(
            GroupState group,
            String name,
            Supplier<List<Stretch>> compiler,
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
        for (int i = 0; i < stretches.size(); i++) {
            BoundsGrid grid = stretches.get(i).grid();
            if (grid != null) {
                grid.prepare();
            }
        }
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
            for (int i = 0; i < stretches.size(); i++) {
                List<Program> inTurn = stretches.get(i).programs();
                BoundsGrid grid = stretches.get(i).grid();
                if (grid != null) {
                    runNear(inTurn, grid.find(block, rows, worker), block, rows, scratch);
                }
                for (int each = 0; grid == null && each < inTurn.size(); each++) {
                    run(inTurn.get(each), block, rows, scratch);
                }
            }
        }
    }

    private void runNear(List<Program> inTurn, BoundsGrid.Near near, int block, int rows, Scratch scratch) {
        for (int word = 0; word < near.programs.length; word++) {
            for (long bits = near.programs[word]; bits != 0; bits &= bits - 1) {
                int each = word * Long.SIZE + Long.numberOfTrailingZeros(bits);
                long marked = near.rows[each];
                near.rows[each] = 0;

                marked = Long.bitCount(marked) > MOST_CALLS ? -1 : marked;
                while (marked != 0) {
                    long carried = marked + Long.lowestOneBit(marked);
                    int first = BoundsGrid.GRAIN * Long.numberOfTrailingZeros(marked);
                    int end = Math.min(rows, BoundsGrid.GRAIN * Long.numberOfTrailingZeros(carried));
                    run(inTurn.get(each), block + first, end - first, scratch);
                    marked &= carried;
                }
            }
        }
    }

    private void run(Program program, int first, int rows, Scratch scratch) {
        program.run(first, first + rows, scratch);
        if (program.kills()) {
            markDead(scratch.flags(), first, rows);
        }
    }

    /** Has it ask the compiler again. */
    public void forget() {
        stretches = List.of();
        layout = -1;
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
        if (stretches.isEmpty()) {
            stretches = compiler.get();
            programs =
                    stretches.stream().flatMap(each -> each.programs().stream()).toArray(Program[]::new);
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
