package dev.tsubu.engine;

import com.artemis.BaseSystem;
import dev.tsubu.engine.column.Column;
import dev.tsubu.engine.internal.entity.EntityState;
import dev.tsubu.engine.internal.entity.GroupState;
import dev.tsubu.engine.internal.entity.Registry;
import dev.tsubu.engine.internal.entity.Section;
import dev.tsubu.engine.internal.plan.Action;
import dev.tsubu.engine.internal.plan.ScheduledSystem;
import dev.tsubu.engine.internal.sweep.ColumnLoop;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Shows the engine's internals a system, whose own methods are protected. */
final class SystemAdapter implements ScheduledSystem {
    private final Simulation simulation;
    private final BaseSystem system;
    private final @Nullable SimulationSystem hooked;
    private final String name;
    private final Kind kind;
    private final Section section;
    private final Pace pace;
    private final Substep joint;

    // For a field system: its fields, with their versions, as they were in these surroundings.
    private List<Map.Entry<EntityState, Integer>> fields = List.of();
    private int surroundings = -1;
    private int revision;

    SystemAdapter(Simulation simulation, BaseSystem system, Phase phase, Pace pace) {
        this.simulation = simulation;
        this.system = system;
        this.pace = pace;
        hooked = system instanceof SimulationSystem own ? own : null;
        name = Schedule.nameOf(system);
        section = phase.section;
        kind = system instanceof ColumnSystem
                ? Kind.LOOP
                : system instanceof JointSystem
                        ? Kind.JOINT
                        : system instanceof GroupSystem ? Kind.FORMULA : Kind.ORDINARY;
        joint = new Substep(simulation.state.workers);
    }

    @Override
    public BaseSystem system() {
        return system;
    }

    @Override
    public String name() {
        return name;
    }

    @Override
    public Kind kind() {
        return kind;
    }

    @Override
    public Section section() {
        return section;
    }

    @Override
    public List<Action> actionsOn(GroupState state) {
        Group group = Group.of(state);
        if (!(system instanceof GroupSystem own) || !own.matches(group)) {
            return List.of();
        }
        return own.tasksOn(group).stream()
                .map(task -> new Action(
                        this,
                        task.source().state,
                        trace -> task.formula().define(new Particle(trace)),
                        task.bounds(),
                        () -> task.pace().accept(pace)))
                .toList();
    }

    @Override
    public int revision() {
        Registry registry = simulation.state.registry;
        if (system instanceof FieldSystem<?> own && surroundings != registry.surroundings()) {
            surroundings = registry.surroundings();
            List<Map.Entry<EntityState, Integer>> now = own.looseFields().stream()
                    .map(entity -> Map.entry(entity, entity.version()))
                    .toList();
            revision += now.equals(fields) ? 0 : 1;
            fields = now;
        }
        return revision;
    }

    @Override
    public boolean uses(Column temporary) {
        return ((GroupSystem) system).uses(temporary);
    }

    @Override
    public ColumnLoop.Body loopOver(GroupState group) {
        Rows[] byWorker = Stream.generate(() -> new Rows(Group.of(group), section))
                .limit(simulation.threads())
                .toArray(Rows[]::new);
        return (from, to, worker) -> ((ColumnSystem) system).process(byWorker[worker].between(from, to));
    }

    @Override
    public boolean isLockstep() {
        return system instanceof JointSystem own && own.isLockstep();
    }

    @Override
    public void runJointly(int substep, List<GroupState> groups) {
        if (joint.begin(substep, groups)) {
            ((JointSystem) system).process(joint);
        }
    }

    @Override
    public void beginStep() {
        if (hooked != null) {
            hooked.beginStep();
        }
    }

    @Override
    public void refresh() {
        if (hooked != null) {
            hooked.refresh();
        }
    }

    @Override
    public void endStep() {
        if (hooked != null) {
            hooked.endStep();
        }
    }
}
