package dev.tsubu.engine;

import dev.tsubu.engine.column.Column;
import dev.tsubu.engine.formula.Bits;
import dev.tsubu.engine.formula.Scalar;
import dev.tsubu.engine.internal.compile.Expression;
import dev.tsubu.engine.internal.compile.Node;
import dev.tsubu.engine.internal.compile.Program;
import dev.tsubu.engine.internal.table.Table;
import dev.tsubu.engine.random.Mixer;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** Adds particles to a group by a formula, which is compiled once however often it is used. */
public final class Spawner {
    private final Group group;
    private final Handle source;
    private final Formula formula;
    private final transient Batch batch;
    private transient Assumptions assumptions = new Assumptions();
    private transient @Nullable Columns compiledFor;
    private transient boolean midStep;

    /** The columns to fill, or null for all. */
    private final @Nullable Set<Column> only;

    /** The births so far from this source, by which random numbers are keyed. */
    private long births;

    private int firstRow;
    private int firstId;

    Spawner(Group group, Handle source, Formula formula, @Nullable Set<Column> only) {
        this.group = group;
        this.source = source;
        this.formula = formula;
        this.only = only;
        batch = new Batch(group.simulation.workers);
    }

    public Group group() {
        return group;
    }

    /** Adds particles at once, and returns the row of the first. If it throws, none are added. */
    public int spawn(long count) {
        group.table.mirror.closeGaps();
        emit(count);
        return firstRow;
    }

    /** The same, for a caller that has no need of the rows, and so need not wait for a device to say where they are. */
    public void emit(long count) {
        group.requireChangeable("spawn");
        if (count < 0) {
            throw new IllegalArgumentException("The count to spawn is " + count + " but must be 0 or more");
        }
        compile();
        Table table = group.table;
        if (source.equals(group)) {
            births = table.nextId();
        }
        group.residence.prepareFor(count);
        firstId = (int) table.nextId();
        firstRow = table.append(count);
        try {
            batch.run(0);
        } catch (RuntimeException e) {
            table.retract(firstRow);
            throw e;
        }
        births += count;
        if (count > 0) {
            group.newborn.add(firstRow, midStep);
            group.wake();
        }
    }

    /** Gives the existing rows their first values in new columns. */
    void fill() {
        compile();
        batch.run(0);
    }

    private void compile() {
        if (group.columns().equals(compiledFor) && assumptions.hold()) {
            return;
        }
        Assumptions assumed = new Assumptions();
        Particle p = new Particle(group, new BirthContext(), assumed);
        formula.define(p);
        if (only == null) {
            group.columns().afterBirth.forEach(finish -> finish.define(p));
        }
        Map<Column, Node> outputs = new LinkedHashMap<>();
        for (Column column : only == null ? group.columns().initial.keySet() : only) {
            if (column.kind() != Column.Kind.TEMPORARY) {
                outputs.put(column, p.read(column));
            }
        }
        midStep = p.written().containsKey(Newborn.STEP_SHARE);
        if (midStep) {
            outputs.put(Newborn.STEP_SHARE, p.read(Newborn.STEP_SHARE));
        }
        Program program = group.simulation.programs.shared(new Expression(outputs, null, List.of()));
        batch.clear();
        batch.add(new Sweep(
                group,
                "The birth formula of " + source,
                () -> List.of(program),
                true,
                () -> firstRow,
                group.table::count));
        assumptions = assumed;
        compiledFor = group.columns();
    }

    private final class BirthContext implements Context {
        private final Bits index = new Bits(Node.load(Table.ID_LOW)).add(Context.bits(() -> -firstId));

        // The complement keeps this stream apart from the one that the source has in a step.
        private final Bits randomKey = Context.keyed(
                index.add(Context.bits(() -> (int) births)), () -> Mixer.mix(~source.randomStream(), births >>> 32));

        @Override
        public Node before(Column column, Particle p) {
            Function<Particle, Node> initial = group.columns().initial.get(column);
            if (initial == null || column.kind() == Column.Kind.TEMPORARY) {
                return Particle.zeroOf(column);
            }
            return only == null || only.contains(column) ? initial.apply(p) : Node.load(column);
        }

        @Override
        public Scalar dt() {
            return Scalar.of((float) group.simulation.stepSeconds());
        }

        @Override
        public Scalar time() {
            return Context.scalar(group.simulation::time);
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
