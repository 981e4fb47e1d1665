package dev.tsubu.engine;

import com.artemis.Component;
import dev.tsubu.engine.column.Column;
import dev.tsubu.engine.column.VectorColumn;
import dev.tsubu.engine.internal.compile.Node;
import dev.tsubu.engine.internal.entity.Callbacks;
import dev.tsubu.engine.internal.plan.Assumptions;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;

/** What a group's components have told {@link Columns}. */
final class DeclaredColumns implements Callbacks.Declaration {
    final Map<Column, Function<Particle, Node>> initial = new LinkedHashMap<>();
    final List<Formula> afterBirth = new ArrayList<>();
    final Assumptions assumptions = new Assumptions();

    static DeclaredColumns of(List<Component> components, int dimensions, boolean interpolated) {
        DeclaredColumns declared = new DeclaredColumns();
        Columns columns = new Columns(declared, dimensions);
        components.stream()
                .filter(ColumnOwner.class::isInstance)
                .forEach(owner -> ((ColumnOwner) owner).declare(columns));
        if (interpolated && columns.has(VectorColumn.POSITION.x())) {
            columns.add(VectorColumn.PREVIOUS_POSITION, Particle::position);
        }
        return declared;
    }

    @Override
    public Set<Column> columns() {
        return initial.keySet();
    }

    @Override
    public boolean holds() {
        return assumptions.hold();
    }
}
