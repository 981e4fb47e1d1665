package dev.tsubu.engine;

import static java.util.Objects.requireNonNull;

import com.artemis.BaseSystem;
import dev.tsubu.engine.internal.work.Workers;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Divides the schedule into stages, and keeps each stage supplied with the work of every group. */
final class Planner {
    private final Schedule schedule;
    private final Registry registry;
    private final Map<Phase.Section, List<Stage>> stages = new EnumMap<>(Phase.Section.class);
    private final List<Stage> all;
    private int plannedFor = -1;

    Planner(Schedule schedule, Registry registry, Workers workers, boolean fused) {
        this.schedule = schedule;
        this.registry = registry;
        for (Phase.Section section : Phase.Section.values()) {
            List<Stage> inSection = new ArrayList<>();
            List<BaseSystem> formulas = new ArrayList<>();
            for (BaseSystem system : schedule.systems()) {
                if (schedule.phaseOf(system).section == section) {
                    boolean isFormula = system instanceof FormulaSystem || system instanceof FieldSystem;
                    if (isFormula) {
                        formulas.add(system);
                    }
                    if (!isFormula || !fused) {
                        inSection.add(new Stage(formulas, isFormula ? null : system, workers));
                        formulas.clear();
                    }
                }
            }
            inSection.add(new Stage(formulas, null, workers));
            stages.put(section, inSection);
        }
        all = stages.values().stream().flatMap(List::stream).toList();
    }

    List<Stage> stages() {
        return all;
    }

    List<Stage> stages(Phase.Section section) {
        return requireNonNull(stages.get(section));
    }

    /** Checks the settings, and plans again for the groups whose structure has changed. */
    void refresh() {
        registry.refresh();
        List<Group> groups = registry.groups();
        boolean stale = plannedFor != registry.version();
        for (int i = 0; i < groups.size() && !stale; i++) {
            stale = !groups.get(i).activity.plan().holds();
        }
        if (stale) {
            plannedFor = -1;
            groups.forEach(group -> group.activity.follow(Plan.of(group, group.activity.plan, schedule, stages)));
            for (Stage stage : all) {
                stage.formulas.clear();
                stage.loops.clear();
                stage.joined.clear();
            }
            groups.forEach(group -> group.activity.plan().enlist());
            plannedFor = registry.version();
        }
    }

    /** The same, for a structure that a snapshot has given a version which was already planned for. */
    void refreshAll() {
        plannedFor = -1;
        refresh();
    }

    /** Cuts shorter the loops that proved too long to vectorise, and returns whether there were any. */
    boolean recut() {
        return all.stream()
                        .flatMap(stage -> stage.formulas.items().stream())
                        .filter(Work::recut)
                        .count()
                > 0;
    }

    List<BaseSystem> idleSystems() {
        return schedule.systems().stream()
                .filter(system -> system instanceof GroupSystem own
                        && own.isEnabled()
                        && registry.groups().stream()
                                .noneMatch(group -> own.matches(group)
                                        && !own.actionsOn(group).isEmpty()))
                .toList();
    }

    String explain(Group group) {
        refresh();
        return Stream.concat(
                        group.residence.whyOnCpu().map(why -> "It stays on the CPU, since " + why + ".").stream(),
                        all.stream().flatMap(group.activity.plan()::describe))
                .collect(Collectors.joining("\n"));
    }
}
