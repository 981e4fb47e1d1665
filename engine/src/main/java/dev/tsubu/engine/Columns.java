package dev.tsubu.engine;

import com.artemis.Component;
import dev.tsubu.engine.column.Column;
import dev.tsubu.engine.column.FloatColumn;
import dev.tsubu.engine.column.IntColumn;
import dev.tsubu.engine.column.VectorColumn;
import dev.tsubu.engine.formula.Bits;
import dev.tsubu.engine.formula.Scalar;
import dev.tsubu.engine.formula.Vec;
import dev.tsubu.engine.internal.compile.Node;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.function.IntSupplier;
import java.util.stream.IntStream;

/** The columns that a group's components declare, and their first values. A birth formula can override those. */
public final class Columns {
    private final int dimensions;
    final Map<Column, Function<Particle, Node>> initial = new LinkedHashMap<>();

    final List<Formula> afterBirth = new ArrayList<>();
    final Assumptions assumptions = new Assumptions();

    Columns(int dimensions) {
        this.dimensions = dimensions;
    }

    static Columns of(List<Component> components, int dimensions, boolean interpolated) {
        Columns columns = new Columns(dimensions);
        components.stream()
                .filter(ColumnOwner.class::isInstance)
                .forEach(owner -> ((ColumnOwner) owner).declare(columns));
        if (interpolated && columns.has(VectorColumn.POSITION.x())) {
            columns.add(VectorColumn.PREVIOUS_POSITION, Particle::position);
        }
        return columns;
    }

    /** Whether a component has declared it so far. A later declaration with a first value replaces an earlier one. */
    public boolean has(Column column) {
        return initial.containsKey(column);
    }

    /** Returns a value that decides which columns there are. They are declared again whenever it has changed. */
    public int choice(IntSupplier value) {
        int chosen = value.getAsInt();
        assumptions.add(() -> value.getAsInt() == chosen);
        return chosen;
    }

    /** Declares a column that starts at zero. */
    public void add(Column column) {
        initial.putIfAbsent(column, p -> Particle.zeroOf(column));
    }

    public void add(FloatColumn column, Function<Particle, Scalar> first) {
        initial.put(column, p -> first.apply(p).node());
    }

    public void add(IntColumn column, Function<Particle, Bits> first) {
        initial.put(column, p -> first.apply(p).node());
    }

    /** Declares a vector that starts at zero. */
    public void add(VectorColumn column) {
        IntStream.range(0, dimensions).mapToObj(column::axis).forEach(this::add);
    }

    public void add(VectorColumn column, Function<Particle, Vec> first) {
        IntStream.range(0, dimensions)
                .forEach(axis -> add(column.axis(axis), p -> p.once(first).get(axis)));
    }

    /** Adds a formula that finishes each new particle, after its birth formula and with what that has set. */
    public void afterBirth(Formula formula) {
        afterBirth.add(formula);
    }
}
