package dev.tsubu.engine;

import dev.tsubu.engine.column.Column;
import dev.tsubu.engine.column.VectorColumn;
import dev.tsubu.engine.formula.Mask;
import dev.tsubu.engine.internal.compile.Expression;
import dev.tsubu.engine.internal.compile.Node;
import dev.tsubu.engine.internal.compile.Program;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Supplier;
import java.util.stream.Collectors;

/** Consecutive formulas on one group, fused into one sweep over its rows. */
final class Pass {
    private final Group group;
    private final Phase.Section section;
    private final List<Action> actions;
    private final Set<Column> carried;
    private final boolean opensStep;
    private final Assumptions assumptions;
    private final Trace trace;

    private record Trace(Particle particle, List<Long> boundaries) {}

    /**
     * @param carried the temporaries that earlier passes have given a value
     * @param opensStep whether it is the first of the substeps, and so records the position that drawing starts from
     */
    Pass(
            Group group,
            Phase.Section section,
            List<Action> actions,
            Set<Column> carried,
            boolean opensStep,
            Assumptions assumptions) {
        this.group = group;
        this.section = section;
        this.actions = List.copyOf(actions);
        this.carried = Set.copyOf(carried);
        this.opensStep = opensStep;
        this.assumptions = assumptions;
        trace = trace(false);
    }

    Set<Column> written() {
        return trace.particle.written().keySet();
    }

    /**
     * Returns its sweeps: none if it changes nothing, else one for the older rows and one for those born in this step,
     * whose time step differs from row to row.
     *
     * @param needed the temporaries that later work reads; on return, those that earlier passes must supply
     */
    List<Work> compile(Set<Column> needed) {
        List<Column> kept = List.copyOf(needed);
        Expression expression = express(trace, kept);
        if (expression.outputs().isEmpty() && expression.flag() == null) {
            return List.of();
        }
        Program program = group.simulation.compile(expression);
        needed.removeAll(expression.outputs().keySet());
        program.loaded().stream()
                .filter(column -> column.kind() == Column.Kind.TEMPORARY)
                .forEach(needed::add);
        Supplier<Program> forNewborn = () -> group.simulation.compile(express(trace(true), kept));
        return List.of(
                new Sweep(group, name(), () -> program, false, () -> 0, group::firstNewborn),
                new Sweep(group, name(), forNewborn, false, group::firstNewborn, group::awakeRows));
    }

    private String name() {
        Map<String, Long> counts = actions.stream()
                .collect(Collectors.groupingBy(
                        action -> Schedule.nameOf(action.system()), LinkedHashMap::new, Collectors.counting()));
        return counts.isEmpty()
                ? "Preparation"
                : counts.entrySet().stream()
                        .map(e -> e.getKey() + (e.getValue() > 1 ? " x" + e.getValue() : ""))
                        .collect(Collectors.joining(" + "));
    }

    private Trace trace(boolean newborn) {
        Particle p = new Particle(group, new StepContext(group, section, carried, newborn), assumptions);
        if (opensStep && p.has(VectorColumn.PREVIOUS_POSITION)) {
            Mask first = p.settings(group.simulation.stepper).flag(stepper -> stepper.substep() == 0);
            p.set(VectorColumn.PREVIOUS_POSITION, first.select(p.position(), p.get(VectorColumn.PREVIOUS_POSITION)));
        }
        List<Long> boundaries = new ArrayList<>();
        for (Action action : actions) {
            String name = Schedule.nameOf(action.system());
            p.salt(name, action.source().serial);
            try {
                action.formula().define(p);
            } catch (Throwable thrown) {
                throw new SystemException(name, thrown);
            }
            boundaries.add(Node.mark());
        }
        return new Trace(p, boundaries);
    }

    private static Expression express(Trace trace, List<Column> keptTemporaries) {
        Particle p = trace.particle;
        Map<Column, Node> outputs = new LinkedHashMap<>(p.written());
        outputs.keySet().removeIf(column -> column.kind() == Column.Kind.TEMPORARY);
        keptTemporaries.forEach(column -> outputs.put(column, p.read(column)));
        outputs.entrySet().removeIf(output -> output.getValue().isLoadOf(output.getKey()));
        return new Expression(outputs, p.written().get(Particle.DEAD), trace.boundaries);
    }
}
