package dev.tsubu.engine.internal.plan;

import static java.util.Objects.requireNonNull;

import com.artemis.BaseSystem;
import dev.tsubu.engine.internal.entity.GroupState;
import dev.tsubu.engine.internal.entity.Registry;
import dev.tsubu.engine.internal.entity.Section;
import dev.tsubu.engine.internal.entity.SimulationState;
import dev.tsubu.engine.internal.search.Survey;
import dev.tsubu.engine.internal.sweep.Work;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Divides the schedule into stages, and keeps each stage supplied with the work of every group. */
public final class Planner {
    /** What the systems add their stiffness to. */
    public final Demand demand;

    private final SimulationState simulation;
    private final List<ScheduledSystem> systems;
    private final Map<Section, List<StagePlan>> stages = new EnumMap<>(Section.class);
    private final List<StagePlan> all;

    /** One for each group, in their order. */
    private List<Plan> plans = List.of();

    /** The systems whose fields have come or gone in play, and may do so again. */
    private final Set<ScheduledSystem> changing = new HashSet<>();

    private List<List<GroupState>> companies = List.of();
    private int plannedFor = -1;

    public Planner(SimulationState simulation, List<ScheduledSystem> systems, Demand demand, boolean fused) {
        this.simulation = simulation;
        this.systems = systems;
        this.demand = demand;
        for (Section section : Section.values()) {
            List<StagePlan> inSection = new ArrayList<>();
            List<ScheduledSystem> formulas = new ArrayList<>();
            for (ScheduledSystem system : systems) {
                if (system.section() == section) {
                    boolean isFormula = system.kind() == ScheduledSystem.Kind.FORMULA;
                    if (isFormula) {
                        formulas.add(system);
                    }
                    if (!isFormula || !fused) {
                        inSection.add(new StagePlan(formulas, isFormula ? null : system, simulation));
                        formulas.clear();
                    }
                }
            }
            inSection.add(new StagePlan(formulas, null, simulation));
            stages.put(section, inSection);
        }
        all = stages.values().stream().flatMap(List::stream).toList();
    }

    public List<ScheduledSystem> systems() {
        return systems;
    }

    public List<StagePlan> stages() {
        return all;
    }

    public List<StagePlan> stages(Section section) {
        return requireNonNull(stages.get(section));
    }

    public List<Plan> plans() {
        return plans;
    }

    /** Checks the settings, and plans again for the groups whose structure has changed. If it throws, the plans stay. */
    public void refresh() {
        Registry registry = simulation.registry;
        registry.refresh();
        for (int i = 0; i < systems.size(); i++) {
            try {
                systems.get(i).refresh();
            } catch (RuntimeException e) {
                throw simulation.callbacks.blame(systems.get(i).name(), e);
            }
        }
        boolean stale = plannedFor != registry.version();
        for (int i = 0; i < plans.size() && !stale; i++) {
            stale = !plans.get(i).holds();
        }
        if (stale) {
            plannedFor = -1;
            Map<GroupState, Plan> old = plans.stream().collect(Collectors.toMap(plan -> plan.group, plan -> plan));
            plans = plan(old);
            plans.stream().filter(plan -> !plan.equals(old.get(plan.group))).forEach(Plan::begin);
            enlist();
            plannedFor = registry.version();
        }
    }

    /** Which systems look at which groups shows only when their formulas are traced, so some may be planned twice. */
    private List<Plan> plan(Map<GroupState, Plan> old) {
        Map<GroupState, Plan> latest = new HashMap<>(old);
        Map<GroupState, Set<ScheduledSystem>> pauses = pausesFor(plans);
        while (true) {
            Map<GroupState, Set<ScheduledSystem>> assumed = pauses;
            List<Plan> made = simulation.registry.groups().stream()
                    .map(group -> Plan.of(
                            group, latest.get(group), systems, changing, assumed.getOrDefault(group, Set.of()), stages))
                    .toList();
            pauses = pausesFor(made);
            if (pauses.equals(assumed)) {
                return made;
            }
            made.forEach(plan -> latest.put(plan.group, plan));
        }
    }

    private static Map<GroupState, Set<ScheduledSystem>> pausesFor(List<Plan> plans) {
        Map<GroupState, Set<ScheduledSystem>> pauses = new HashMap<>();
        for (Plan plan : plans) {
            plan.searched.forEach((system, others) -> Stream.concat(Stream.of(plan.group), others.stream())
                    .forEach(group -> pauses.computeIfAbsent(group, absent -> new HashSet<>())
                            .add(system)));
        }
        return pauses;
    }

    private void enlist() {
        all.forEach(StagePlan::clear);
        plans.forEach(Plan::enlist);
        all.forEach(StagePlan::findPauses);
        companies = plans.stream()
                .flatMap(plan -> plan.searched.entrySet().stream()
                        .filter(search -> search.getKey().section() == Section.SUBSTEP)
                        .map(search -> Stream.concat(Stream.of(plan.group), search.getValue().stream())
                                .distinct()
                                .toList()))
                .filter(company -> company.size() > 1)
                .toList();
    }

    /** The sets of groups of which one looks at the others in every substep. */
    public List<List<GroupState>> companies() {
        return companies;
    }

    /** Returns what brings back the present plans. */
    public Runnable checkpoint() {
        List<Plan> present = plans;
        return () -> {
            plans = present;
            plannedFor = -1;
            enlist();
        };
    }

    /** Cuts shorter the loops that proved too long to vectorise, and returns whether there were any. */
    public boolean recut() {
        Stream<Survey> surveys =
                all.stream().flatMap(stage -> stage.pauses.stream()).flatMap(pause -> pause.surveys.stream());
        return all.stream().flatMap(StagePlan::work).filter(Work::recut).count()
                        + surveys.filter(Survey::recut).count()
                > 0;
    }

    public List<BaseSystem> idleSystems() {
        return systems.stream()
                .filter(system -> system.kind() != ScheduledSystem.Kind.ORDINARY
                        && system.system().isEnabled()
                        && simulation.registry.groups().stream()
                                .allMatch(group -> system.actionsOn(group).isEmpty()))
                .map(ScheduledSystem::system)
                .toList();
    }

    public String explain(GroupState group) {
        refresh();
        Plan plan = plans.get(simulation.registry.groups().indexOf(group));
        return Stream.concat(
                        group.placement.whyOnCpu().map(why -> "It stays on the CPU, since " + why + ".").stream(),
                        all.stream().flatMap(plan::describe))
                .collect(Collectors.joining("\n"));
    }
}
