package dev.tsubu.engine;

import dev.tsubu.engine.column.Column;
import dev.tsubu.engine.column.FloatColumn;
import dev.tsubu.engine.column.IntColumn;
import dev.tsubu.engine.column.VectorColumn;
import dev.tsubu.engine.formula.Bits;
import dev.tsubu.engine.formula.Scalar;
import dev.tsubu.engine.formula.Vec;
import dev.tsubu.engine.internal.plan.Terms;
import dev.tsubu.engine.internal.plan.Trace;
import java.util.function.Function;
import java.util.function.IntSupplier;
import java.util.stream.IntStream;

/** The columns that a group's components declare, and their first values. A birth formula can override those. */
public final class Columns {
    private final int dimensions;
    private final DeclaredColumns declared;

    Columns(DeclaredColumns declared, int dimensions) {
        this.declared = declared;
        this.dimensions = dimensions;
    }

    /** Whether a component has declared it so far. A later declaration with a first value replaces an earlier one. */
    public boolean has(Column column) {
        return declared.initial.containsKey(column);
    }

    /** Returns a value that decides which columns there are. They are declared again whenever it has changed. */
    public int choice(IntSupplier value) {
        int chosen = value.getAsInt();
        declared.assumptions.add(() -> value.getAsInt() == chosen);
        return chosen;
    }

    /** Declares a column that starts at zero. */
    public void add(Column column) {
        declared.initial.putIfAbsent(column, p -> Trace.zeroOf(column));
    }

    public void add(FloatColumn column, Function<Particle, Scalar> first) {
        declared.initial.put(column, p -> Terms.node(first.apply(p)));
    }

    public void add(IntColumn column, Function<Particle, Bits> first) {
        declared.initial.put(column, p -> Terms.node(first.apply(p)));
    }

    /** Declares a vector that starts at zero. */
    public void add(VectorColumn column) {
        IntStream.range(0, dimensions).mapToObj(column::axis).forEach(this::add);
    }

    public void add(VectorColumn column, Function<Particle, Vec> first) {
        IntStream.range(0, dimensions)
                .forEach(axis -> add(
                        column.axis(axis),
                        p -> p.trace.once(first, () -> first.apply(p)).get(axis)));
    }

    /** Adds a formula that finishes each new particle, after its birth formula and with what that has set. */
    public void afterBirth(Formula formula) {
        declared.afterBirth.add(formula);
    }
}
