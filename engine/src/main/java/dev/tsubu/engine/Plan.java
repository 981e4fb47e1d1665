package dev.tsubu.engine;

import static java.util.Objects.requireNonNull;

import com.artemis.BaseSystem;
import dev.tsubu.engine.column.Column;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** What each stage of the step does to one group. It lasts until the group's structure, or its fields', changes. */
final class Plan {
    private final Group group;
    private final List<Action> actions;
    private final List<Object> key;
    private final Assumptions assumptions = new Assumptions();
    private final Map<Batch, List<Work>> work = new LinkedHashMap<>();

    private final List<Stage> joints = new ArrayList<>();

    /** The {@link Registry#surroundings} in which it was last found to fit. */
    private int checkedIn;

    /** A pass, with the loop or joint system that waits for it, if it is one that does. */
    private record Placed(
            Pass pass,
            List<Pass.Part> parts,
            Stage stage,
            @Nullable GroupSystem waiting) {}

    private Plan(Group group, List<Action> actions, List<Object> key, Map<Phase.Section, List<Stage>> stages) {
        this.group = group;
        this.actions = actions;
        this.key = key;
        stages.forEach((section, inSection) -> compile(trace(section, inSection)));
    }

    /** Returns the old plan if it still fits, and otherwise a new one. */
    static Plan of(Group group, @Nullable Plan old, Schedule schedule, Map<Phase.Section, List<Stage>> stages) {
        int surroundings = group.simulation.registry.surroundings();
        if (old != null && old.checkedIn == surroundings && old.key.get(0).equals(group.version()) && old.holds()) {
            return old;
        }
        List<Action> actions = new ArrayList<>();
        List<Object> key = new ArrayList<>(List.of(group.version()));
        for (BaseSystem system : schedule.systems()) {
            if (!(system instanceof GroupSystem groupSystem)) {
                key.add(system.isEnabled());
            } else if (groupSystem.matches(group)) {
                actions.addAll(groupSystem.actionsOn(group));
            }
        }
        actions.forEach(action -> key.add(action.key()));
        Plan plan = old != null && old.key.equals(key) && old.holds() ? old : new Plan(group, actions, key, stages);
        plan.checkedIn = surroundings;
        return plan;
    }

    boolean holds() {
        return assumptions.hold();
    }

    /** Whether the group could start to move with no setting changed. */
    boolean isRestless() {
        return assumptions.restless;
    }

    /** Whether the settings of the group, or of a field on it, changed in or after that step. */
    boolean disturbedSince(long step) {
        for (int i = 0; i < actions.size(); i++) {
            if (actions.get(i).source().changedAt >= step) {
                return true;
            }
        }
        return group.changedAt >= step;
    }

    int substeps(Pace pace) {
        pace.reset();
        for (int i = 0; i < actions.size(); i++) {
            Action action = actions.get(i);
            try {
                action.pace().accept(pace);
            } catch (RuntimeException e) {
                throw new SystemException(Schedule.nameOf(action.system()), e);
            }
        }
        return pace.substeps(group.name(), group.simulation.stepSeconds());
    }

    void enlist() {
        work.forEach((batch, items) -> items.forEach(batch::add));
        joints.forEach(stage -> stage.joined.add(group));
    }

    /** Returns a line for each thing that the stage does to the group. */
    Stream<String> describe(Stage stage) {
        Stream<String> sweeps = Stream.of(stage.formulas, stage.loops)
                .flatMap(batch -> work.getOrDefault(batch, List.of()).stream().limit(1))
                .map(item -> item.name() + " (" + item.describe() + ")");
        return joints.contains(stage)
                ? Stream.concat(sweeps, Stream.of(Schedule.nameOf(requireNonNull(stage.closer)) + " (joint)"))
                : sweeps;
    }

    /** Gathers formulas into a pass until something that is not a formula needs their results. */
    private List<Placed> trace(Phase.Section section, List<Stage> stages) {
        List<Placed> passes = new ArrayList<>();
        List<Action> pending = new ArrayList<>();
        Set<Column> carried = new HashSet<>();
        for (Stage stage : stages) {
            stage.formulaSystems.forEach(system -> pending.addAll(actionsOf(system)));
            GroupSystem waiting = stage.closer instanceof GroupSystem system
                            && !actionsOf(system).isEmpty()
                    ? system
                    : null;
            if (waiting != null || stage.endsEveryPass()) {
                Pass pass = new Pass(
                        group,
                        section,
                        pending,
                        carried,
                        section == Phase.Section.SUBSTEP && passes.isEmpty(),
                        assumptions);
                List<Pass.Part> parts = pass.trace(false);
                passes.add(new Placed(pass, parts, stage, waiting));
                pending.clear();
                parts.forEach(part -> carried.addAll(part.written().keySet()));
                carried.addAll(temporariesOf(waiting));
                carried.remove(Particle.DEAD);
            }
        }
        return passes;
    }

    /** Works backwards, so that a pass stores only the temporaries that something later reads. */
    private void compile(List<Placed> passes) {
        Set<Column> needed = new LinkedHashSet<>();
        for (int i = passes.size() - 1; i >= 0; i--) {
            Placed placed = passes.get(i);
            // A loop asks for its arrays on threads that must not change the table.
            temporariesOf(placed.waiting).forEach(group.table::array);
            needed.addAll(temporariesOf(placed.waiting));
            if (placed.waiting instanceof ColumnSystem system) {
                work.put(placed.stage.loops, List.of(new ColumnLoop(group, system)));
            } else if (placed.waiting != null) {
                joints.add(placed.stage);
            }
            work.put(placed.stage.formulas, placed.pass.compile(placed.parts, needed));
        }
    }

    private List<Action> actionsOf(BaseSystem system) {
        return actions.stream().filter(action -> action.system().equals(system)).toList();
    }

    private List<Column> temporariesOf(@Nullable GroupSystem system) {
        return group.columns().initial.keySet().stream()
                .filter(column -> column.kind() == Column.Kind.TEMPORARY && system != null && system.uses(column))
                .toList();
    }
}
