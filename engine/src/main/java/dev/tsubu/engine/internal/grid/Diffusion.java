package dev.tsubu.engine.internal.grid;

import dev.tsubu.engine.column.Column;
import dev.tsubu.engine.column.FloatColumn;
import dev.tsubu.engine.formula.Scalar;
import dev.tsubu.engine.internal.compile.Expression;
import dev.tsubu.engine.internal.compile.Node;
import dev.tsubu.engine.internal.compile.Program;
import dev.tsubu.engine.internal.compile.Scratch;
import dev.tsubu.engine.internal.compile.Shifted;
import dev.tsubu.engine.internal.entity.SimulationState;
import dev.tsubu.engine.internal.plan.Terms;
import dev.tsubu.engine.internal.work.Workers;
import dev.tsubu.engine.spi.DeviceBuffer;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Diffuses and decays a grid, by running one formula over its cells for each of the {@link Blurs}. */
final class Diffusion implements Workers.Job {
    private static final Shifted RESULT = new Shifted(new FloatColumn("result"), 0);
    private static final Shifted OWN = new Shifted(new FloatColumn("own"), 1);
    private static final Shifted BEFORE = new Shifted(new FloatColumn("before"), 2);
    private static final Shifted AFTER = new Shifted(new FloatColumn("after"), 3);

    /** Smaller values become zero, before decay makes them subnormal, which is slow. */
    private static final float LEAST = 1e-30f;

    /** Cells in a task. */
    private static final int TASK = 1 << 13;

    private final CellLayout layout;
    private final SimulationState simulation;
    private final Blurs blurs = new Blurs();
    private final int linesInTask;
    private @Nullable Program compiled;
    private float[] spare = {};

    /** For each worker, a line with what lies beyond its two ends. */
    private float[] extended = {};

    private boolean wraps;
    private float kept;
    private int pass;
    private float[] source = {};

    Diffusion(CellLayout layout, SimulationState simulation) {
        this.layout = layout;
        this.simulation = simulation;
        linesInTask = Math.max(1, TASK / layout.pitch());
    }

    private Program program() {
        if (compiled == null) {
            Scalar own = load(OWN);
            Scalar inflow = load(BEFORE).sub(own).add(load(AFTER).sub(own));
            Scalar result = own.add(inflow.mul(Terms.shared(() -> blurs.shares[pass])))
                    .mul(Terms.shared(() -> isLastPass() ? kept : 1));
            Scalar flushed = result.abs().lessThan(LEAST).select(Scalar.of(0), result);
            compiled = simulation.programs.shared(new Expression(Map.of(RESULT, Terms.node(flushed)), null, List.of()));
        }
        return compiled;
    }

    private static Scalar load(Shifted place) {
        return Terms.scalar(Node.load(place));
    }

    /** Returns whether there is anything to do. */
    boolean plan(double[] variances, boolean wrapping, float factor) {
        wraps = wrapping;
        kept = factor;
        blurs.plan(layout, variances);
        // Passes go to the spare cells and back in turn. One that has no taps brings them home, or decays them in
        // place.
        if (blurs.count % 2 == 1 || (blurs.count == 0 && kept != 1)) {
            blurs.add(1, 0, 0);
        }
        return blurs.count > 0;
    }

    private boolean isLastPass() {
        return pass == blurs.count - 1;
    }

    private boolean readsSpare() {
        return pass % 2 == 1;
    }

    private boolean writesSpare() {
        return !readsSpare() && !isLastPass();
    }

    /** Returns the cell that stands for a place along an axis. An edge that does not wrap is a mirror, and loses nothing. */
    private int cellAt(int place, int cells) {
        int within = Math.floorMod(place, wraps ? cells : 2 * cells);
        return within < cells ? within : 2 * cells - 1 - within;
    }

    /** Returns how far from a cell one of its taps lies in this pass, along the axis. */
    private int tap(int place, int side) {
        return cellAt(place + side * blurs.distances[pass], layout.count(blurs.axes[pass])) - place;
    }

    void run(float[] values) {
        if (spare.length == 0 && blurs.count > 1) {
            spare = new float[values.length];
            extended = new float[simulation.workers.size() * extendedLength()];
        }
        Program program = program();
        for (pass = 0; pass < blurs.count; pass++) {
            source = readsSpare() ? spare : values;
            Arrays.fill(program.arrays, blurs.axes[pass] == 0 ? extended : source);
            program.arrays[program.columns().indexOf(RESULT.column())] = writesSpare() ? spare : values;
            program.prepare(values.length);
            simulation.workers.run(
                    this, (layout.lines() + linesInTask - 1) / linesInTask, (long) values.length * program.cost());
        }
    }

    /** A tap is under two lines' lengths away. */
    private int extendedLength() {
        return 5 * layout.pitch();
    }

    @Override
    public void run(int task, int worker) {
        Program program = program();
        Scratch scratch = simulation.scratch(worker);
        int axis = blurs.axes[pass];
        int pitch = layout.pitch();
        int stride = layout.stride(axis);
        for (int line = task * linesInTask; line < Math.min(layout.lines(), (task + 1) * linesInTask); line++) {
            int start = line * pitch;
            if (axis == 0) {
                int own = extend(start, worker) - start;
                aim(scratch, own, own - blurs.distances[pass], own + blurs.distances[pass]);
            } else {
                int place = start / stride % layout.count(axis);
                aim(scratch, 0, tap(place, -1) * stride, tap(place, 1) * stride);
            }
            for (int from = start; from < start + pitch; from += Program.BLOCK) {
                program.run(from, Math.min(start + pitch, from + Program.BLOCK), scratch);
            }
        }
    }

    private static void aim(Scratch scratch, int own, int before, int after) {
        scratch.shifts[OWN.shift()] = own;
        scratch.shifts[BEFORE.shift()] = before;
        scratch.shifts[AFTER.shift()] = after;
    }

    /** Copies a line and what its taps reach, so that vectors can read those in a row. Returns where the line starts. */
    private int extend(int start, int worker) {
        int distance = blurs.distances[pass];
        int cells = layout.x();
        int copy = worker * extendedLength() + distance;
        System.arraycopy(source, start, extended, copy, cells);
        for (int place = -distance; place < 0; place++) {
            extended[copy + place] = source[start + cellAt(place, cells)];
        }
        for (int place = cells; place < layout.pitch() + distance; place++) {
            extended[copy + place] = source[start + cellAt(place, cells)];
        }
        return copy;
    }

    /** Runs on a buffer that starts with the values, and uses as many ints again after those. */
    void run(DeviceBuffer buffer) {
        buffer.reserve(2 * layout.size());
        for (pass = 0; pass < blurs.count; pass++) {
            program()
                    .runOnDevice(
                            (glsl, columns, shared, arguments, from, to, kills) ->
                                    dispatch(buffer, glsl, columns, arguments.apply(0)),
                            0,
                            layout.size());
        }
    }

    private void dispatch(DeviceBuffer buffer, String glsl, List<Column> columns, int[] own) {
        int axis = blurs.axes[pass];
        int length = axis == 0 ? layout.pitch() : layout.count(axis);
        int[] arguments = Arrays.copyOf(own, own.length + 4 + 2 * length);
        int at = own.length;
        arguments[at++] = readsSpare() ? layout.size() : 0;
        arguments[at++] = writesSpare() ? layout.size() : 0;
        arguments[at++] = layout.stride(axis);
        arguments[at++] = length;
        for (int place = 0; place < length; place++) {
            arguments[at++] = tap(place, -1);
            arguments[at++] = tap(place, 1);
        }
        buffer.run(places(own.length, columns) + glsl, List.of(), arguments, layout.size());
    }

    /**
     * Points the formula's columns at the cells. After its own arguments come the starts of the source and the target, the
     * axis's stride and length, and for each place along the axis the distances to its two taps.
     */
    private static String places(int ownArguments, List<Column> columns) {
        return String.format(
                Locale.ROOT,
                """
                #undef CELL
                #define PASS(i) ARGUMENT(%d + (i))
                #define TAP(side) PASS(4 + 2 * (row / PASS(2) %% PASS(3)) + side) * PASS(2)
                #define CELL(i) SHARED0[row + (i == %d ? PASS(1) : PASS(0) + (i == %d ? TAP(0) : i == %d ? TAP(1) : 0))]
                """,
                ownArguments,
                columns.indexOf(RESULT.column()),
                columns.indexOf(BEFORE.column()),
                columns.indexOf(AFTER.column()));
    }
}
