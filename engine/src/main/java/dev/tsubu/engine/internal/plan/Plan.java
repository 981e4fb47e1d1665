package dev.tsubu.engine.internal.plan;

import static java.util.Objects.requireNonNull;

import dev.tsubu.engine.column.Column;
import dev.tsubu.engine.internal.entity.Activity;
import dev.tsubu.engine.internal.entity.GroupState;
import dev.tsubu.engine.internal.entity.Registry;
import dev.tsubu.engine.internal.entity.Section;
import dev.tsubu.engine.internal.search.Survey;
import dev.tsubu.engine.internal.sweep.Batch;
import dev.tsubu.engine.internal.sweep.ColumnLoop;
import dev.tsubu.engine.internal.sweep.Sweep;
import dev.tsubu.engine.internal.sweep.Work;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** What each stage of the step does to one group. It lasts until the group's structure, or that of a field that is fused, changes. */
public final class Plan {
    public final GroupState group;
    private final Actions actions;
    private final Assumptions assumptions = new Assumptions();
    private final Map<Batch, List<? extends Work>> work = new LinkedHashMap<>();

    private final List<Sweep> sweeps = new ArrayList<>();
    private final List<StagePlan> joints = new ArrayList<>();

    /** The {@link Registry#surroundings} in which it was last found to fit. */
    private int checkedIn;

    /** For each system that asks about its neighbours, the groups that it looks at. */
    final Map<ScheduledSystem, Set<GroupState>> searched = new HashMap<>();

    /** The systems that its earlier formulas are finished for, since they look at its particles or at their neighbours. */
    private final Set<ScheduledSystem> pauses;

    private final Map<Pause, Survey> surveys = new LinkedHashMap<>();

    /**
     * A pass and its place.
     *
     * @param waiting the loop or joint system that waits for it, if one does
     * @param after the pause that it follows, if it begins with a system that has one
     */
    private record Placed(
            Pass pass,
            List<Pass.Part> parts,
            StagePlan stage,
            Batch batch,
            @Nullable ScheduledSystem waiting,
            @Nullable Pause after) {}

    private Plan(GroupState group, Actions actions, Set<ScheduledSystem> pauses, Map<Section, List<StagePlan>> stages) {
        this.pauses = pauses;
        this.group = group;
        this.actions = actions;

        stages.forEach((section, inSection) -> compile(trace(section, inSection)));
    }

    /**
     * Returns the old plan if it still fits, or will once its lists of fields are edited, and otherwise a new one.
     *
     * @param changing the systems whose fields have come or gone in play, which it adds to
     */
    static Plan of(
            GroupState group,
            @Nullable Plan old,
            List<ScheduledSystem> systems,
            Set<ScheduledSystem> changing,
            Set<ScheduledSystem> pauses,
            Map<Section, List<StagePlan>> stages) {
        int surroundings = group.simulation.registry.surroundings();
        boolean holds = old != null && old.pauses.equals(pauses) && old.assumptions.hold();
        if (old != null && holds && old.checkedIn == surroundings && old.actions.hold()) {
            return old;
        }
        Actions actions = new Actions(group, systems, old == null ? null : old.actions, changing);
        Plan plan = old != null && holds && actions.areFusedLike(old.actions)
                ? old
                : new Plan(group, actions, pauses, stages);
        if (plan.actions.takeListsOf(actions)) {
            plan.sweeps.forEach(Sweep::forget);
            plan.begin();
        }
        plan.checkedIn = surroundings;
        return plan;
    }

    boolean holds() {
        return assumptions.hold() && actions.hold();
    }

    /** Has the group follow it from now on. */
    void begin() {
        group.activity.maySleep = !assumptions.restless && !actions.areRestless();
        group.activity.wake();
        Set<Column> results = surveys.values().stream().flatMap(Survey::results).collect(Collectors.toSet());
        group.table.columns().stream()
                .filter(column -> Survey.owns(column) && !results.contains(column))
                .toList()
                .forEach(group.table::drop);
    }

    /** Settles, before the substeps, whether the group sleeps through them and if not how many it takes. */
    public int choosePace(Demand demand) {
        Activity activity = group.activity;
        if (activity.isAsleep() && disturbedSince(activity.asleepFrom)) {
            activity.wake();
        }
        activity.substeps = activity.awakeRows() == 0 ? 1 : substeps(demand);
        return activity.substeps;
    }

    /** Whether the settings of the group, or of a field on it, changed in or after that step. */
    private boolean disturbedSince(long step) {
        for (int i = 0; i < actions.all().size(); i++) {
            if (actions.all().get(i).source().changedAt >= step) {
                return true;
            }
        }
        return group.changedAt >= step;
    }

    private int substeps(Demand demand) {
        demand.reset();
        for (int i = 0; i < actions.all().size(); i++) {
            Action action = actions.all().get(i);
            try {
                if (action.bounds() == null) {
                    action.pace().run();
                } else {
                    demand.addLocal(action.pace());
                }
            } catch (RuntimeException e) {
                throw group.simulation.callbacks.blame(action.system().name(), e);
            }
        }
        return demand.substeps(group.name, group.simulation.stepSeconds);
    }

    void enlist() {
        group.searched = searched.values().stream().flatMap(Set::stream).collect(Collectors.toSet());
        work.forEach((batch, items) -> items.forEach(batch::add));
        surveys.forEach((pause, survey) -> pause.surveys.add(survey));
        joints.forEach(stage -> stage.joined.add(group));
    }

    /** Returns a line for each thing that the stage does to the group. */
    Stream<String> describe(StagePlan stage) {
        Stream<String> lines = Stream.concat(
                stage.allPauses()
                        .flatMap(pause -> Stream.concat(
                                describe(pause.formulas),
                                Stream.ofNullable(surveys.get(pause)).map(Survey::describe))),
                Stream.of(stage.formulas, stage.loops).flatMap(this::describe));
        return joints.contains(stage)
                ? Stream.concat(lines, Stream.of(requireNonNull(stage.closer).name() + " (joint)"))
                : lines;
    }

    private Stream<String> describe(Batch batch) {
        return Stream.ofNullable(work.get(batch))
                .<Work>flatMap(List::stream)
                .limit(1)
                .map(item -> item.name() + " (" + item.describe() + ")");
    }

    /** Gathers formulas into a pass until something needs their results: a search, or a system that is not a formula. */
    private List<Placed> trace(Section section, List<StagePlan> stages) {
        Passes passes = new Passes(section);
        for (StagePlan stage : stages) {
            for (ScheduledSystem system : stage.formulaSystems) {
                if (pauses.contains(system)) {
                    passes.end(stage, stage.pauseBefore(system).formulas, null);
                    passes.surveyor = system;
                    passes.after = stage.pauseBefore(system);
                }
                if (actions.include(system)) {
                    passes.pending.add(system);
                }
            }
            ScheduledSystem waiting = stage.closer == null || !actions.include(stage.closer) ? null : stage.closer;
            if (waiting != null || stage.endsEveryPass()) {
                passes.end(stage, stage.formulas, waiting);
            }
        }
        return passes.placed;
    }

    /** The passes of one section, as they are being traced. */
    private final class Passes {
        final List<Placed> placed = new ArrayList<>();
        final List<ScheduledSystem> pending = new ArrayList<>();

        @Nullable
        ScheduledSystem surveyor;

        @Nullable
        Pause after;

        private final Section section;
        private final Set<Column> carried = new HashSet<>();

        Passes(Section section) {
            this.section = section;
        }

        void end(StagePlan stage, Batch batch, @Nullable ScheduledSystem waiting) {
            boolean opensStep = section == Section.SUBSTEP && placed.isEmpty();
            Pass pass = new Pass(group, section, pending, actions, carried, opensStep, surveyor, assumptions);
            List<Pass.Part> parts = pass.trace(false);
            placed.add(new Placed(pass, parts, stage, batch, waiting, after));
            searched.putAll(pass.searched());
            pending.clear();
            surveyor = null;
            after = null;
            for (Pass.Part part : parts) {
                carried.addAll(part.written().keySet());
                carried.addAll(part.listed() == null ? Set.of() : actions.list(part.listed()).temporaries);
            }
            carried.addAll(temporariesOf(waiting));
            carried.remove(Trace.DEAD);
        }
    }

    /** Works backwards, so that a pass stores only the temporaries that something later reads. */
    private void compile(List<Placed> passes) {
        Set<Column> needed = new LinkedHashSet<>();
        for (int i = passes.size() - 1; i >= 0; i--) {
            Placed placed = passes.get(i);
            // A loop asks for its arrays on threads that must not change the table.
            temporariesOf(placed.waiting).forEach(group.table::array);
            needed.addAll(temporariesOf(placed.waiting));
            if (placed.waiting != null && placed.waiting.kind() == ScheduledSystem.Kind.LOOP) {
                work.put(
                        placed.stage.loops,
                        List.of(new ColumnLoop(group, placed.waiting.name(), placed.waiting.loopOver(group))));
            } else if (placed.waiting != null) {
                joints.add(placed.stage);
            }
            List<Sweep> compiled = placed.pass.compile(placed.parts, needed);
            sweeps.addAll(compiled);
            work.put(placed.batch, compiled);
            Survey survey = placed.pass.survey();
            if (survey != null) {
                surveys.put(requireNonNull(placed.after), survey);
            }
        }
    }

    private List<Column> temporariesOf(@Nullable ScheduledSystem system) {
        return group.declaration().columns().stream()
                .filter(column -> column.kind() == Column.Kind.TEMPORARY && system != null && system.uses(column))
                .toList();
    }
}
