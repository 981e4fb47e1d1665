package dev.tsubu.engine;

import static java.util.Objects.requireNonNull;

import com.artemis.BaseSystem;
import com.artemis.Component;
import dev.tsubu.engine.internal.snapshot.Item;
import dev.tsubu.engine.internal.snapshot.Rebuild;
import dev.tsubu.engine.setting.Range;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Makes a simulation what a snapshot says. It first puts the objects back and checks them, which can fail and be undone,
 * and only then touches entities and rows.
 */
final class Restoration {
    private final Simulation simulation;
    private final Snapshot snapshot;
    private final Saved saved;
    private final boolean atHome;
    private final Map<String, BaseSystem> systems;
    private final Map<Long, Handle> bySerial = new HashMap<>();
    private final Map<Long, List<Component>> components = new HashMap<>();

    static void restore(Simulation simulation, Snapshot snapshot) {
        Snapshot undo = Snapshot.of(simulation, false);
        Restoration restoration;
        try {
            restoration = new Restoration(simulation, snapshot);
            restoration.restoreObjects();
            restoration.check();
        } catch (RuntimeException e) {
            new Restoration(simulation, undo).restoreObjects();
            throw new IllegalArgumentException("Cannot restore the snapshot: " + Snapshot.reasonOf(e), e);
        }
        restoration.restoreEntities();
    }

    /** Throws, having changed nothing, if the snapshot is of another kind of simulation. */
    private Restoration(Simulation simulation, Snapshot snapshot) {
        this.simulation = simulation;
        this.snapshot = snapshot;
        saved = snapshot.saved;
        atHome = simulation.equals(snapshot.home);
        systems = simulation.schedule().systems().stream()
                .collect(Collectors.toMap(system -> system.getClass().getName(), system -> system));
        if (saved.dimensions() != simulation.dimensions() || saved.step() != simulation.stepSeconds()) {
            throw new IllegalArgumentException("it is of a " + saved.dimensions() + "D simulation with a step of "
                    + Range.format(saved.step()) + " s, and this is not");
        }
        for (Saved.Member system : saved.systems()) {
            if (!systems.containsKey(system.type())) {
                throw new IllegalArgumentException(
                        "it has the system " + system.type() + ", and this simulation does not");
            }
        }
        Map<Long, Handle> present =
                simulation.entities().stream().collect(Collectors.toMap(handle -> handle.serial, handle -> handle));
        saved.entities().forEach(entity -> bySerial.put(entity.serial(), match(entity, present.get(entity.serial()))));
    }

    /** Returns the entity that is there if it is the same one, and otherwise a new one that is not yet in the world. */
    private Handle match(Saved.Entity entity, @Nullable Handle present) {
        String name = entity.particles() == null ? null : entity.particles().name();
        Object lineage = atHome ? snapshot.lineages.get(entity.serial()) : null;
        if (present != null
                && Objects.equals(name, present instanceof Group group ? group.name() : null)
                && (lineage == null || lineage.equals(present.lineage))) {
            return present;
        }
        Handle handle = make(entity.serial(), name);
        handle.lineage = Objects.requireNonNullElse(lineage, handle.lineage);
        return handle;
    }

    private Handle make(long serial, @Nullable String name) {
        return name == null
                ? new Handle(simulation, Handle.OUTSIDE, serial)
                : new Group(simulation, Handle.OUTSIDE, serial, name);
    }

    private void restoreObjects() {
        Stream<ClassLoader> own = Stream.concat(
                        systems.values().stream(),
                        simulation.entities().stream().flatMap(entity -> entity.components().stream()))
                .map(object -> object.getClass().getClassLoader());
        Rebuild rebuild = new Rebuild(
                snapshot.items,
                atHome,
                this::resolve,
                Stream.concat(own, Stream.of(Thread.currentThread().getContextClassLoader()))
                        .filter(Objects::nonNull)
                        .distinct()
                        .toList());
        rebuild.offer(saved.clock(), List.of(simulation.clock()));
        saved.systems().forEach(system -> rebuild.offer(system.item(), List.of(systemFor(system))));
        saved.entities()
                .forEach(entity -> entity.components()
                        .forEach(item -> rebuild.offer(item, handleFor(entity).components())));
        rebuild.restore(saved.clock(), Clock.class);
        saved.entities()
                .forEach(entity -> components.put(
                        entity.serial(),
                        entity.components().stream()
                                .map(item -> rebuild.restore(item, Component.class))
                                .toList()));
        // Last, since what a system has of a component's objects is seldom in a place where they could be known again.
        saved.systems().forEach(system -> rebuild.restore(system.item(), BaseSystem.class));
    }

    /** Throws unless the components are valid, and have the columns that were saved. */
    private void check() {
        for (Saved.Entity entity : saved.entities()) {
            Handle.validate(componentsOf(entity).toArray(Component[]::new));
            Saved.Particles particles = entity.particles();
            if (particles != null) {
                particles
                        .rows()
                        .check(
                                particles.name(),
                                Columns.of(componentsOf(entity), saved.dimensions(), particles.interpolated())
                                        .initial
                                        .keySet());
            }
        }
    }

    private void restoreEntities() {
        simulation.entities().stream()
                .filter(handle -> !handle.equals(bySerial.get(handle.serial)))
                .toList()
                .forEach(Handle::delete);
        simulation.rewind(saved.seed(), saved.steps());
        saved.entities().forEach(entity -> handleFor(entity).restore(componentsOf(entity), entity.particles()));
        saved.systems().forEach(system -> systemFor(system).setEnabled(system.enabled()));
        simulation.registry.rewind(saved.serials(), saved.structureVersion());
        simulation.planner.refreshAll();
        // Planning wakes every group, so how they were comes last.
        saved.entities().forEach(entity -> handleFor(entity).resume(entity));
    }

    /** A reference to an entity that had been deleted gets a stale handle. */
    private Object resolve(Object value) {
        if (!(value instanceof Item.Entity entity)) {
            return simulation;
        }
        return bySerial.computeIfAbsent(entity.serial(), serial -> {
            Handle stale = make(serial, entity.name());
            stale.expire();
            return stale;
        });
    }

    private Handle handleFor(Saved.Entity entity) {
        return requireNonNull(bySerial.get(entity.serial()));
    }

    private List<Component> componentsOf(Saved.Entity entity) {
        return requireNonNull(components.get(entity.serial()));
    }

    private BaseSystem systemFor(Saved.Member system) {
        return requireNonNull(systems.get(system.type()));
    }
}
