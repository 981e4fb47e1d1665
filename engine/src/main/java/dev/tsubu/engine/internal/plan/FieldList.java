package dev.tsubu.engine.internal.plan;

import static java.util.Objects.requireNonNull;

import dev.tsubu.engine.column.Column;
import dev.tsubu.engine.column.VectorColumn;
import dev.tsubu.engine.internal.compile.Deposit;
import dev.tsubu.engine.internal.compile.Expression;
import dev.tsubu.engine.internal.compile.Node;
import dev.tsubu.engine.internal.compile.Program;
import dev.tsubu.engine.internal.entity.GroupState;
import dev.tsubu.engine.internal.sweep.Bounds;
import dev.tsubu.engine.internal.sweep.BoundsGrid;
import dev.tsubu.engine.internal.sweep.Stretch;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * The fields of one system on one group, each as a program of its own, so that one can come or go while the rest of the plan
 * stays. Like fields share their loops. They run in the order in which they would be fused, and so give the same bits.
 */
final class FieldList {
    /** With more bounded fields than this, looking a row up costs less than testing it against each. */
    private static final int MOST_TESTED = 8;

    /** The temporaries that its fields may use, which have their values in the table before and after them. */
    final Set<Column> temporaries;

    private final GroupState group;
    private final Map<Object, Field> byKey;

    private FieldList(GroupState group, Map<Object, Field> byKey, Set<Column> temporaries) {
        this.group = group;
        this.byKey = byKey;
        this.temporaries = temporaries;
    }

    /**
     * Lists these fields, with what it can keep of an earlier list. Returns null if one looks at neighbours, since a search
     * needs a place in the plan.
     */
    static @Nullable FieldList of(GroupState group, List<Action> actions, @Nullable FieldList earlier) {
        Map<Object, Field> byKey = new LinkedHashMap<>();
        Set<Column> temporaries = new LinkedHashSet<>(earlier == null ? Set.of() : earlier.temporaries);
        for (Action action : actions) {
            Field field = earlier == null ? null : earlier.byKey.get(action.key());
            if (field == null || !field.assumptions.hold()) {
                field = new Field(group, action);
                if (field.program(false) == null) {
                    return null;
                }
                field.columns.stream().filter(Pass::isStoredEarlier).forEach(temporaries::add);
            }
            byKey.put(action.key(), field);
        }
        return new FieldList(group, byKey, temporaries);
    }

    /** Returns one with no fields, that keeps their place in the plan of a group whose components have changed. */
    FieldList emptied() {
        Set<Column> kept = new LinkedHashSet<>(temporaries);
        kept.retainAll(group.declaration().columns());
        return new FieldList(group, Map.of(), kept);
    }

    /** Whether it has just the fields that another has, as they were defined for that. */
    boolean isSameAs(FieldList other) {
        return byKey.equals(other.byKey);
    }

    Stream<Assumptions> assumptions() {
        return byKey.values().stream().map(field -> field.assumptions);
    }

    Stretch stretch(boolean newborn) {
        List<Program> programs = new ArrayList<>();
        List<@Nullable Bounds> bounds = new ArrayList<>();
        boolean moves = false;
        for (Field field : byKey.values()) {
            programs.add(requireNonNull(field.program(newborn)));
            bounds.add(field.action.bounds());
            moves |= field.moves;
        }
        boolean many = bounds.stream().filter(each -> each != null).count() > MOST_TESTED;
        return new Stretch(programs, many && !moves ? new BoundsGrid(group, bounds) : null);
    }

    private static final class Field {
        final Action action;
        final Assumptions assumptions = new Assumptions();
        Set<Column> columns = Set.of();

        /** Whether it changes a position, and so which bounds the particle is in. */
        boolean moves;

        private final GroupState group;
        private final @Nullable Program[] programs = new Program[2];

        Field(GroupState group, Action action) {
            this.group = group;
            this.action = action;
        }

        @Nullable
        Program program(boolean newborn) {
            int which = newborn ? 1 : 0;
            if (programs[which] == null) {
                programs[which] = define(newborn);
            }
            return programs[which];
        }

        private @Nullable Program define(boolean newborn) {
            Set<Column> given = Set.copyOf(group.declaration().columns());
            Trace particle =
                    new Trace(group, new StepContext(group, action.system().section(), given, newborn), assumptions);
            action.define(particle);
            if (!particle.queries.isEmpty()) {
                return null;
            }
            Map<Column, Node> written = particle.takeWritten();
            Node dead = written.remove(Trace.DEAD);
            List<Deposit> deposits = particle.takeDeposits(written);
            written.entrySet()
                    .removeIf(each -> each.getValue().isLoadOf(each.getKey())
                            || (each.getKey().kind() == Column.Kind.TEMPORARY && !given.contains(each.getKey())));
            Program program = group.simulation.programs.shared(new Expression(written, dead, List.of(), deposits));
            columns = Set.copyOf(program.columns());
            moves = Stream.of(0, 1, 2).map(VectorColumn.POSITION::axis).anyMatch(written::containsKey);
            return program;
        }
    }
}
