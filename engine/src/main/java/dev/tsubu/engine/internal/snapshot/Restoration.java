package dev.tsubu.engine.internal.snapshot;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import com.artemis.BaseSystem;
import com.artemis.Component;
import dev.tsubu.engine.internal.entity.Callbacks;
import dev.tsubu.engine.internal.entity.EntityState;
import dev.tsubu.engine.internal.entity.GroupState;
import dev.tsubu.engine.internal.entity.SimulationState;
import dev.tsubu.engine.internal.item.Item;
import dev.tsubu.engine.internal.plan.Demand;
import dev.tsubu.engine.setting.Range;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Makes a simulation what a snapshot says. All that can fail comes first, and can be undone: objects, entities, room for
 * the rows and the plans. Only then are rows written to and entities deleted, which takes no memory to speak of.
 */
final class Restoration {
    private final Snapshots owner;
    private final SimulationState simulation;
    private final Contents snapshot;
    private final Saved saved;
    private final boolean atHome;
    private final Classes classes;
    private final List<EntityState> present;
    private final Map<Saved.Member, BaseSystem> systems = new LinkedHashMap<>();
    private final Map<Long, EntityState> bySerial = new HashMap<>();
    private final Map<Long, List<Component>> components = new HashMap<>();

    /** Throws, having changed nothing, if the snapshot is of another kind of simulation. */
    Restoration(Snapshots owner, Contents snapshot) {
        this.owner = owner;
        this.snapshot = snapshot;
        simulation = owner.simulation;
        saved = snapshot.saved();
        atHome = simulation.equals(snapshot.home());
        present = simulation.registry.entities();
        if (saved.dimensions() != simulation.dimensions || saved.step() != simulation.stepSeconds) {
            throw new IllegalArgumentException("it is of a " + saved.dimensions() + "D simulation with a step of "
                    + Range.format(saved.step()) + " s, and this is not");
        }
        classes = findClasses();
        saved.systems().forEach(this::matchSystem);
        Map<Long, EntityState> there =
                present.stream().collect(Collectors.toMap(entity -> entity.serial, entity -> entity));
        Set<String> names = new HashSet<>();
        for (Saved.Entity entity : saved.entities()) {
            if (bySerial.put(entity.serial(), match(entity, there.get(entity.serial()))) != null
                    || entity.serial() >= saved.serials()
                    || (entity.particles() != null
                            && !names.add(entity.particles().name()))) {
                throw new IllegalArgumentException("its entities are inconsistent");
            }
        }
    }

    private Classes findClasses() {
        List<Class<?>> own = Stream.concat(
                        owner.systems().stream(), present.stream().flatMap(entity -> entity.components().stream()))
                .<Class<?>>map(Object::getClass)
                .distinct()
                .toList();
        return new Classes(
                Stream.concat(
                                own.stream().map(Class::getClassLoader),
                                Stream.of(Thread.currentThread().getContextClassLoader(), Saved.class.getClassLoader()))
                        .filter(Objects::nonNull)
                        .distinct()
                        .toList(),
                own);
    }

    /** A system of ours that had no state and is gone is not missed. */
    private void matchSystem(Saved.Member member) {
        Item item = snapshot.items().get(member.item());
        Optional<BaseSystem> system = owner.systems().stream()
                .filter(each -> item.type().equals(ClassLayout.ofObject(each).type())
                        || item.type().equals(each.getClass().getName()))
                .findFirst();
        if (system.isPresent()) {
            systems.put(member, system.get());
        } else if (!item.type().startsWith(Item.KIND)
                || item.type().startsWith(Item.OWN_KIND)
                || !item.names().isEmpty()
                || classes.knowsKind(item.type())) {
            throw new IllegalArgumentException("it has the system " + item.type() + ", and this simulation does not");
        }
    }

    /** Returns the entity that is there if it is the same one, and otherwise a new one that is not yet in the world. */
    private EntityState match(Saved.Entity entity, @Nullable EntityState there) {
        String name = entity.particles() == null ? null : entity.particles().name();
        Object lineage = atHome ? snapshot.lineages().get(entity.serial()) : null;
        if (there != null
                && Objects.equals(name, there instanceof GroupState group ? group.name : null)
                && (lineage == null || lineage.equals(there.lineage))) {
            return there;
        }
        EntityState made = make(entity.serial(), name);
        made.lineage = requireNonNullElse(lineage, made.lineage);
        return made;
    }

    private EntityState make(long serial, @Nullable String name) {
        return name == null ? new EntityState(simulation, serial) : new GroupState(simulation, serial, name);
    }

    /** Does all that can fail, and pushes what undoes it, but for the changes to objects. */
    void prepare(Deque<Runnable> undo) {
        Rebuild rebuild = restoreObjects();
        saved.entities().forEach(this::check);
        undo.push(checkpoint());
        simulation.seed = saved.seed();
        simulation.steps = saved.steps();
        simulation.registry.serials = saved.serials();
        systems.forEach((member, system) -> system.setEnabled(member.enabled()));
        Set<EntityState> inWorld = new HashSet<>(present);
        for (Saved.Entity entity : saved.entities()) {
            EntityState state = stateOf(entity);
            if (inWorld.contains(state)) {
                undo.push(state.checkpoint());
            } else {
                state.create();
                undo.push(state::delete);
            }
            arrange(entity, state);
        }
        simulation.registry.list(saved.entities().stream().map(this::stateOf).toList());
        simulation.registry.passVersion(saved.structureVersion());
        rebuild.callSetters();
        owner.planner.refresh();
    }

    private void arrange(Saved.Entity entity, EntityState state) {
        Saved.Particles particles = entity.particles();
        if (state instanceof GroupState group && particles != null) {
            group.table.empty();
            group.interpolated = particles.interpolated();
            group.replaceComponents(componentsOf(entity));
            group.table.reserve(particles.rows().count());
        } else {
            state.replaceComponents(componentsOf(entity));
        }
    }

    private Runnable checkpoint() {
        long[] counters = {simulation.seed, simulation.steps, simulation.registry.serials};
        Map<Boolean, List<BaseSystem>> switches =
                owner.systems().stream().collect(Collectors.partitioningBy(BaseSystem::isEnabled));
        Runnable plans = owner.planner.checkpoint();
        return () -> {
            simulation.seed = counters[0];
            simulation.steps = counters[1];
            simulation.registry.serials = counters[2];
            switches.forEach((on, all) -> all.forEach(system -> system.setEnabled(on)));
            simulation.registry.list(present);
            plans.run();
        };
    }

    void commit() {
        present.stream()
                .filter(entity -> !entity.equals(bySerial.get(entity.serial)))
                .forEach(EntityState::delete);
        for (Saved.Entity entity : saved.entities()) {
            stateOf(entity).changedAt = entity.changedAt();
            Saved.Particles particles = entity.particles();
            if (stateOf(entity) instanceof GroupState group && particles != null) {
                group.table.load(particles.rows());
                group.newborn.forget();
                group.activity.asleepFrom = particles.asleepFrom();
                group.activity.substeps = Math.max(1, Math.min(Demand.MAX_SUBSTEPS, particles.substeps()));
            }
        }
    }

    /** Puts the fields back, and returns what has yet to call the methods. */
    Rebuild restoreObjects() {
        Rebuild rebuild = new Rebuild(
                snapshot.items(), atHome ? Rebuild.Source.HOME : Rebuild.Source.ELSEWHERE, this::resolve, classes);
        rebuild.offer(saved.clock(), List.of(owner.clock));
        systems.forEach((member, system) -> rebuild.offer(member.item(), List.of(system)));
        for (Saved.Entity entity : saved.entities()) {
            entity.components()
                    .forEach(item -> rebuild.offer(item, stateOf(entity).components()));
        }
        if (!atHome) {
            rebuild.offerCounterparts();
        }
        systems.keySet().forEach(member -> rebuild.reserve(member.item(), BaseSystem.class));
        saved.entities().forEach(entity -> entity.components().forEach(item -> rebuild.reserve(item, Component.class)));

        rebuild.restore(saved.clock(), owner.clock.getClass());
        for (Saved.Entity entity : saved.entities()) {
            components.put(
                    entity.serial(),
                    entity.components().stream()
                            .map(item -> rebuild.restore(item, Component.class))
                            .toList());
        }
        // Last, since what a system has of a component's objects is seldom in a place where they could be known again.
        systems.keySet().forEach(member -> rebuild.restore(member.item(), BaseSystem.class));
        rebuild.restoreViews();
        return rebuild;
    }

    /** Throws unless the components are valid, and have the columns that were saved. */
    private void check(Saved.Entity entity) {
        EntityState.validate(componentsOf(entity));
        Saved.Particles particles = entity.particles();
        if (particles != null) {
            Callbacks.Declaration declared =
                    simulation.callbacks.declare(componentsOf(entity), particles.interpolated());
            particles.rows().check(particles.name(), declared.columns());
        }
    }

    /** A reference to an entity that had been deleted gets a stale handle. */
    private Object resolve(Object value) {
        if (!(value instanceof Item.Entity entity)) {
            return simulation.callbacks.simulation();
        }
        return bySerial.computeIfAbsent(entity.serial(), serial -> {
                    EntityState stale = make(serial, entity.name());
                    stale.expire();
                    return stale;
                })
                .handle();
    }

    private EntityState stateOf(Saved.Entity entity) {
        return requireNonNull(bySerial.get(entity.serial()));
    }

    private List<Component> componentsOf(Saved.Entity entity) {
        return requireNonNull(components.get(entity.serial()));
    }
}
