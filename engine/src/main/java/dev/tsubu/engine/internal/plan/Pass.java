package dev.tsubu.engine.internal.plan;

import static java.util.Objects.requireNonNull;

import dev.tsubu.engine.column.Column;
import dev.tsubu.engine.column.VectorColumn;
import dev.tsubu.engine.formula.Mask;
import dev.tsubu.engine.formula.Scalar;
import dev.tsubu.engine.internal.compile.Deposit;
import dev.tsubu.engine.internal.compile.Expression;
import dev.tsubu.engine.internal.compile.Node;
import dev.tsubu.engine.internal.compile.Program;
import dev.tsubu.engine.internal.entity.GroupState;
import dev.tsubu.engine.internal.entity.Newborn;
import dev.tsubu.engine.internal.entity.Section;
import dev.tsubu.engine.internal.search.Search;
import dev.tsubu.engine.internal.search.Survey;
import dev.tsubu.engine.internal.sweep.Stretch;
import dev.tsubu.engine.internal.sweep.Sweep;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** Consecutive formulas on one group, which make one sweep over its rows. */
final class Pass {
    /**
     * The most conditionals that are fused. With more, each is a program of its own, which like ones share: fifty colliders
     * compile as one of each shape, and a hit on one tests no other again.
     */
    private static final int MOST_FUSED = 12;

    private final GroupState group;
    private final Section section;
    private final List<ScheduledSystem> systems;
    private final Actions actions;
    private final Set<Column> carried;
    private final boolean opensStep;
    private final Assumptions assumptions;

    /** The system that it begins with, if that comes after a {@link Pause}. */
    private final @Nullable ScheduledSystem surveyor;

    /** What each system asks of neighbours. */
    private final Map<ScheduledSystem, List<Search.Query>> asked = new LinkedHashMap<>();

    private @Nullable Survey survey;

    /**
     * What is fused into one program.
     *
     * @param carried the temporaries that have a value when it begins
     * @param listed the system whose {@link FieldList} follows it, if one does
     */
    record Part(
            Map<Column, Node> written,
            Set<Column> carried,
            List<Long> boundaries,
            List<Deposit> deposits,
            @Nullable ScheduledSystem listed) {}

    /**
     * @param carried the temporaries that earlier passes have given a value
     * @param opensStep whether it is the first of the substeps, and so records the position that drawing starts from
     */
    Pass(
            GroupState group,
            Section section,
            List<ScheduledSystem> systems,
            Actions actions,
            Set<Column> carried,
            boolean opensStep,
            @Nullable ScheduledSystem surveyor,
            Assumptions assumptions) {
        this.surveyor = surveyor;
        this.group = group;
        this.section = section;
        this.systems = List.copyOf(systems);
        this.actions = actions;
        this.carried = Set.copyOf(carried);
        this.opensStep = opensStep;
        this.assumptions = assumptions;
    }

    /** Defines the formulas, for the older rows or for those born in this step, whose time step differs from row to row. */
    List<Part> trace(boolean newborn) {
        Tracer fused = new Tracer(newborn, Integer.MAX_VALUE);
        if (fused.trace(MOST_FUSED)) {
            return fused.parts;
        }
        Tracer apart = new Tracer(newborn, Math.max(fused.plainMarks, fused.surveyorMarks));
        apart.trace(Integer.MAX_VALUE);
        return apart.parts;
    }

    /**
     * Returns its sweeps: none if it changes nothing, else one for the older rows, whose trace is given, and one for the
     * newborn.
     *
     * @param needed the temporaries that later work reads; on return, those that earlier passes must supply
     */
    List<Sweep> compile(List<Part> parts, Set<Column> needed) {
        List<Column> kept = List.copyOf(needed);
        List<Supplier<Stretch>> forOlder = stretches(parts, needed, false);
        planSurvey(forOlder, needed);
        if (forOlder.isEmpty()) {
            return List.of();
        }
        List<Supplier<Stretch>> forNewborn = new ArrayList<>();
        Supplier<List<Stretch>> newborn = () -> {
            if (forNewborn.isEmpty()) {
                forNewborn.addAll(stretches(trace(true), new LinkedHashSet<>(kept), true));
            }
            return current(forNewborn);
        };
        return List.of(
                new Sweep(group, name(), () -> current(forOlder), false, () -> 0, group.activity::firstNewborn),
                new Sweep(group, name(), newborn, false, group.activity::firstNewborn, group.activity::awakeRows));
    }

    private static List<Stretch> current(List<Supplier<Stretch>> stretches) {
        return stretches.stream().map(Supplier::get).toList();
    }

    /** Returns, for each system that asks about neighbours, the groups that it looks at. */
    Map<ScheduledSystem, Set<GroupState>> searched() {
        return asked.entrySet().stream()
                .collect(Collectors.toMap(
                        Map.Entry::getKey,
                        each -> each.getValue().stream()
                                .flatMap(query -> query.search().others.stream())
                                .collect(Collectors.toCollection(LinkedHashSet::new))));
    }

    /** What must run before it, once it is compiled. */
    @Nullable
    Survey survey() {
        return survey;
    }

    /** Keeps the queries whose results are used, and has earlier passes store the temporaries that those read. */
    private void planSurvey(List<Supplier<Stretch>> stretches, Set<Column> needed) {
        Set<Column> read = current(stretches).stream()
                .flatMap(stretch -> stretch.programs().stream())
                .flatMap(program -> program.loaded().stream())
                .collect(Collectors.toCollection(HashSet::new));
        List<Search.Query> all = asked.getOrDefault(surveyor, List.of());
        Deque<Search.Query> used = new ArrayDeque<>();
        for (int i = all.size() - 1; i >= 0; i--) {
            if (read.contains(all.get(i).result())) {
                used.push(all.get(i));
                read.addAll(all.get(i).loaded());
                all.get(i).loaded().stream().filter(Pass::isStoredEarlier).forEach(needed::add);
            }
        }
        used.stream()
                .map(Search.Query::result)
                .filter(result -> !group.table.has(result))
                .forEach(group.table::declare);
        survey = used.isEmpty()
                ? null
                : new Survey(group, requireNonNull(surveyor).name(), List.copyOf(used));
    }

    static boolean isStoredEarlier(Column column) {
        return column.kind() == Column.Kind.TEMPORARY && !column.equals(Newborn.STEP_SHARE) && !Survey.owns(column);
    }

    /** Works backwards, so that a part stores only the temporaries that something later reads. */
    private List<Supplier<Stretch>> stretches(List<Part> parts, Set<Column> needed, boolean newborn) {
        Deque<Supplier<Stretch>> stretches = new ArrayDeque<>();
        for (int i = parts.size() - 1; i >= 0; i--) {
            ScheduledSystem listed = parts.get(i).listed;
            if (listed != null) {
                stretches.push(() -> actions.list(listed).stretch(newborn));
                needed.addAll(actions.list(listed).temporaries);
            }
            Expression expression = express(parts.get(i), needed);
            if (!expression.outputs().isEmpty()
                    || expression.flag() != null
                    || !expression.deposits().isEmpty()) {
                Program program = group.simulation.programs.shared(expression);
                stretches.push(() -> Stretch.of(program));
                needed.removeAll(expression.outputs().keySet());
                program.loaded().stream().filter(Pass::isStoredEarlier).forEach(needed::add);
            }
        }
        return List.copyOf(stretches);
    }

    private static Expression express(Part part, Set<Column> needed) {
        Map<Column, Node> outputs = new LinkedHashMap<>(part.written);
        outputs.keySet().removeIf(column -> column.kind() == Column.Kind.TEMPORARY && !needed.contains(column));
        needed.stream()
                .filter(column -> !part.carried.contains(column))
                .forEach(column -> outputs.putIfAbsent(column, Trace.zeroOf(column)));
        outputs.entrySet().removeIf(output -> output.getValue().isLoadOf(output.getKey()));
        return new Expression(outputs, part.written.get(Trace.DEAD), part.boundaries, part.deposits);
    }

    private String name() {
        return systems.isEmpty()
                ? "Preparation"
                : systems.stream().map(actions::describe).collect(Collectors.joining(" + "));
    }

    /** Collects what a particle records, in parts. */
    private final class Tracer {
        final List<Part> parts = new ArrayList<>();

        /** The fresh starts before the first conditional. */
        int plainMarks;

        /** Those up to the end of the system that looks at neighbours, whose queries must see one particle throughout. */
        int surveyorMarks;

        private final boolean newborn;

        private final Trace particle;
        private final Set<Column> given = new HashSet<>(carried);
        private final List<Long> boundaries = new ArrayList<>();
        private final int firstCut;
        private int marks;
        private int conditionalsBefore;

        /** Ends a part at the fresh start of this number, and at each later one that follows a conditional. */
        Tracer(boolean newborn, int firstCut) {
            this.firstCut = firstCut;
            this.newborn = newborn;
            if (!newborn) {
                asked.clear();
            }
            particle = new Trace(group, new StepContext(group, section, given, newborn), assumptions);
            particle.onFreshStart = this::mark;
        }

        /** Returns false, with its work undone, if there are more conditionals than this. */
        boolean trace(int mostConditionals) {
            if (opensStep && group.table.has(VectorColumn.PREVIOUS_POSITION.x())) {
                keepStart();
            }
            for (ScheduledSystem system : systems) {
                if (actions.isListed(system)) {
                    endPart(system);
                }
                for (Action action : actions.fused(system)) {
                    define(action);
                    if (particle.conditionals > mostConditionals && !system.equals(surveyor)) {
                        return false;
                    }
                }
            }
            endPart(null);
            return true;
        }

        private void define(Action action) {
            int before = particle.queries.size();
            Set<GroupState> others =
                    newborn && section == Section.SUBSTEP ? searched().get(action.system()) : null;
            Reaction reaction = others == null ? null : new Reaction(particle, List.copyOf(others));
            particle.reaction = reaction;
            action.define(particle);
            if (reaction != null) {
                reaction.finish();
            }
            if (!newborn && particle.queries.size() > before) {
                asked.computeIfAbsent(action.system(), system -> new ArrayList<>())
                        .addAll(particle.queries.subList(before, particle.queries.size()));
            }
            mark();
            surveyorMarks = action.system().equals(surveyor) ? marks : surveyorMarks;
        }

        private void keepStart() {
            Mask first =
                    Terms.shared(() -> group.simulation.substep == 0 ? 1 : 0).greaterThan(0);
            for (int axis = 0; axis < group.simulation.dimensions; axis++) {
                Column previous = VectorColumn.PREVIOUS_POSITION.axis(axis);
                Scalar position = Terms.scalar(particle.read(VectorColumn.POSITION.axis(axis)));
                particle.write(previous, Terms.node(first.select(position, Terms.scalar(particle.read(previous)))));
            }
        }

        private void mark() {
            boundaries.add(Node.mark());
            marks++;
            plainMarks = particle.conditionals == 0 ? marks : plainMarks;
            if (marks == firstCut || (marks > firstCut && particle.conditionals > conditionalsBefore)) {
                endPart(null);
            }
        }

        private void endPart(@Nullable ScheduledSystem listed) {
            Map<Column, Node> written = particle.takeWritten();
            parts.add(new Part(
                    written, Set.copyOf(given), List.copyOf(boundaries), particle.takeDeposits(written), listed));
            given.addAll(written.keySet());
            given.addAll(listed == null ? Set.of() : actions.list(listed).temporaries);
            given.remove(Trace.DEAD);
            boundaries.clear();
            conditionalsBefore = particle.conditionals;
        }
    }
}
