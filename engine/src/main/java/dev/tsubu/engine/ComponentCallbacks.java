package dev.tsubu.engine;

import static java.util.Objects.requireNonNullElse;

import com.artemis.Component;
import dev.tsubu.engine.column.Column;
import dev.tsubu.engine.internal.entity.Callbacks;
import dev.tsubu.engine.internal.entity.EntityState;
import dev.tsubu.engine.internal.entity.GroupState;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Answers what the engine's internals ask of handles, components and the device. */
final class ComponentCallbacks implements Callbacks {
    private final Simulation simulation;

    /** For the groups that were asked about since the structure last changed: the system that keeps each on the CPU. */
    private final Map<GroupState, Optional<String>> loops = new HashMap<>();

    private int structure = -1;

    ComponentCallbacks(Simulation simulation) {
        this.simulation = simulation;
    }

    @Override
    public Object handleFor(EntityState entity) {
        return entity instanceof GroupState group ? new Group(simulation, group) : new Handle(simulation, entity);
    }

    @Override
    public @Nullable EntityState entityOf(Object object) {
        return object instanceof Handle handle ? handle.state : null;
    }

    @Override
    public Object simulation() {
        return simulation;
    }

    @Override
    public boolean isSimulation(Object object) {
        return object instanceof Simulation;
    }

    @Override
    public Declaration declare(List<Component> components, boolean interpolated) {
        return DeclaredColumns.of(components, simulation.dimensions(), interpolated);
    }

    @Override
    public void fill(GroupState group, Set<Column> added) {
        new Spawner(Group.of(group), Group.of(group), p -> {}, added).fill();
    }

    @Override
    public boolean keepsOrder(GroupState group) {
        List<Component> components = group.components();
        for (int i = 0; i < components.size(); i++) {
            if (components.get(i) instanceof OrderKeeper keeper && keeper.needsBirthOrder()) {
                return true;
            }
        }
        return false;
    }

    @Override
    public void reportDeaths(GroupState state) {
        Group group = Group.of(state);
        List<Component> components = group.components();
        RuntimeException failure = null;
        for (int i = 0; i < components.size(); i++) {
            if (components.get(i) instanceof DeathWatcher watcher) {
                for (int row = group.nextDead(0); row < group.count(); row = group.nextDead(row + 1)) {
                    try {
                        watcher.dying(group, row);
                    } catch (RuntimeException e) {
                        failure = failure != null
                                ? failure
                                : blame(watcher.getClass().getSimpleName(), e);
                    }
                }
            }
        }
        if (failure != null) {
            throw failure;
        }
    }

    @Override
    public @Nullable String whyOnCpu(GroupState state) {
        Group group = Group.of(state);
        if (structure != simulation.structureVersion()) {
            structure = simulation.structureVersion();
            loops.clear();
        }
        String reason =
                loops.computeIfAbsent(state, ComponentCallbacks::needsRows).orElse(null);
        return reason != null ? reason : simulation.device().orElseThrow().whyOnCpu(group);
    }

    private static Optional<String> needsRows(GroupState state) {
        Group group = Group.of(state);
        Stream<String> systems = group.simulation.schedule().systems().stream()
                .filter(system -> (system instanceof ColumnSystem || system instanceof JointSystem)
                        && ((GroupSystem) system).matches(group))
                .map(system -> Schedule.nameOf(system) + " is a column loop");
        Stream<String> watchers = group.components().stream()
                .filter(DeathWatcher.class::isInstance)
                .map(watcher -> requireNonNullElse(
                        group.simulation.device().orElseThrow().whyOnCpu(group),
                        watcher.getClass().getSimpleName() + " is told of each death"));
        return Stream.concat(systems, watchers).findFirst();
    }

    @Override
    public RuntimeException blame(String system, Throwable cause) {
        return cause instanceof SystemException inner ? inner : new SystemException(system, cause);
    }
}
