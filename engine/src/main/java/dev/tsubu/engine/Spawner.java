package dev.tsubu.engine;

import static java.util.Objects.requireNonNull;

import dev.tsubu.engine.column.Column;
import dev.tsubu.engine.formula.Bits;
import dev.tsubu.engine.formula.Scalar;
import dev.tsubu.engine.internal.compile.Expression;
import dev.tsubu.engine.internal.compile.Node;
import dev.tsubu.engine.internal.compile.Program;
import dev.tsubu.engine.internal.entity.Newborn;
import dev.tsubu.engine.internal.plan.Assumptions;
import dev.tsubu.engine.internal.plan.Context;
import dev.tsubu.engine.internal.plan.Terms;
import dev.tsubu.engine.internal.plan.Trace;
import dev.tsubu.engine.internal.sweep.Batch;
import dev.tsubu.engine.internal.sweep.Stretch;
import dev.tsubu.engine.internal.sweep.Sweep;
import dev.tsubu.engine.internal.table.Table;
import dev.tsubu.engine.random.Mixer;
import dev.tsubu.engine.spi.RowColumns;
import dev.tsubu.engine.state.Stored;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** Adds particles to a group by a formula, which is compiled once however often it is used. */
@Stored("spawner")
public final class Spawner {
    @Stored("group")
    private final Group group;

    @Stored("source")
    private final Handle source;

    @Stored("formula")
    private final Formula formula;

    /** The births so far from this source, by which random numbers are keyed. */
    @Stored("births")
    private long births;

    /** The columns to fill, or null for all. */
    private final transient @Nullable Set<Column> only;

    private transient @Nullable Batch batch;
    private transient @Nullable Assumptions assumptions;
    private transient @Nullable DeclaredColumns compiledFor;
    private transient boolean midStep;
    private transient int firstRow;
    private transient int firstId;

    Spawner(Group group, Handle source, Formula formula, @Nullable Set<Column> only) {
        this.group = group;
        this.source = source;
        this.formula = formula;
        this.only = only;
    }

    public Group group() {
        return group;
    }

    /** Adds particles at once, and returns the row of the first. If it throws, none are added. */
    public int spawn(long count) {
        group.rows.table.mirror.closeGaps();
        emit(count);
        return firstRow;
    }

    /** The same, for a caller that has no need of the rows, and so need not wait for a device to say where they are. */
    public void emit(long count) {
        group.rows.requireChangeable("spawn");
        if (count < 0) {
            throw new IllegalArgumentException("The count to spawn is " + count + " but must be 0 or more");
        }
        group.rows.simulation.beforeBirths.run();
        Batch work = compiled();
        Table table = group.rows.table;
        if (source.equals(group)) {
            births = table.nextId();
        }
        group.rows.placement.prepareFor(count);
        firstId = (int) table.nextId();
        firstRow = table.append(count);
        try {
            work.run(0);
        } catch (RuntimeException e) {
            table.retract(firstRow);
            throw e;
        }
        births += count;
        if (count > 0) {
            group.rows.newborn.add(firstRow, midStep);
            group.wake();
        }
    }

    /** Gives the existing rows their first values in new columns. */
    void fill() {
        compiled().run(0);
    }

    /** Calls the formula, and drops what it writes. */
    void rehearse() {
        formula.define(new Particle(new Trace(group.rows, new BirthContext(), new Assumptions())));
    }

    private Batch compiled() {
        DeclaredColumns columns = group.columns();
        if (batch != null
                && columns.equals(compiledFor)
                && requireNonNull(assumptions).hold()) {
            return batch;
        }
        Assumptions assumed = new Assumptions();
        Trace trace = new Trace(group.rows, new BirthContext(), assumed);
        Particle p = new Particle(trace);
        formula.define(p);
        if (only == null) {
            columns.afterBirth.forEach(finish -> finish.define(p));
        }
        Map<Column, Node> outputs = new LinkedHashMap<>();
        for (Column column : only == null ? columns.columns() : only) {
            if (column.kind() != Column.Kind.TEMPORARY) {
                outputs.put(column, trace.read(column));
            }
        }
        midStep = trace.hasWritten(Newborn.STEP_SHARE);
        if (midStep) {
            outputs.put(Newborn.STEP_SHARE, trace.read(Newborn.STEP_SHARE));
        }
        Program program = group.rows.simulation.programs.shared(new Expression(outputs, null, List.of()));
        batch = new Batch(group.rows.simulation);
        batch.add(new Sweep(
                group.rows,
                "The birth formula of " + source,
                () -> List.of(Stretch.of(program)),
                true,
                () -> firstRow,
                group.rows.table::count));
        assumptions = assumed;
        compiledFor = columns;
        return batch;
    }

    private final class BirthContext implements Context {
        private final Bits index = Terms.bits(Node.load(RowColumns.ID_LOW)).add(Terms.sharedBits(() -> -firstId));

        // The complement keeps this stream apart from the one that the source has in a step.
        private final Bits randomKey = Terms.keyed(
                index.add(Terms.sharedBits(() -> (int) births)),
                () -> Mixer.mix(~source.randomStream(), births >>> 32));

        @Override
        public Node before(Column column, Trace trace) {
            Function<Particle, Node> initial = group.columns().initial.get(column);
            if (initial == null || column.kind() == Column.Kind.TEMPORARY) {
                return Trace.zeroOf(column);
            }
            return only == null || only.contains(column) ? initial.apply(new Particle(trace)) : Node.load(column);
        }

        @Override
        public Scalar dt() {
            return Scalar.of((float) group.simulation.stepSeconds());
        }

        @Override
        public Scalar time() {
            return Terms.shared(group.simulation::time);
        }

        @Override
        public Scalar substepsLeft() {
            return Scalar.of(0);
        }

        @Override
        public Bits randomKey() {
            return randomKey;
        }

        @Override
        public Bits birthIndex() {
            return index;
        }
    }
}
