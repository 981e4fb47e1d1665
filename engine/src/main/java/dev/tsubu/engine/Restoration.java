package dev.tsubu.engine;

import static java.util.Objects.requireNonNull;

import com.artemis.BaseSystem;
import com.artemis.Component;
import dev.tsubu.engine.internal.snapshot.Item;
import dev.tsubu.engine.internal.snapshot.Rebuild;
import dev.tsubu.engine.setting.Range;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Makes a simulation what a snapshot says: first its entities, then its objects, and last its rows. */
final class Restoration {
    private final Simulation simulation;
    private final Snapshot snapshot;
    private final Saved saved;
    private final Map<Long, Handle> bySerial = new HashMap<>();
    private final Map<String, BaseSystem> systems;

    /** Throws, having changed nothing, if the snapshot is of another kind of simulation. */
    Restoration(Simulation simulation, Snapshot snapshot) {
        this.simulation = simulation;
        this.snapshot = snapshot;
        saved = snapshot.saved;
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
    }

    void run() {
        matchEntities();
        List<ClassLoader> loaders = Stream.concat(
                        systems.values().stream(),
                        simulation.entities().stream().flatMap(entity -> entity.components().stream()))
                .map(object -> object.getClass().getClassLoader())
                .distinct()
                .toList();
        Rebuild rebuild = new Rebuild(
                snapshot.items,
                simulation.equals(snapshot.home),
                this::resolve,
                Stream.concat(Stream.of(Thread.currentThread().getContextClassLoader()), loaders.stream())
                        .filter(Objects::nonNull)
                        .toList());
        rebuild.bind(saved.clock(), simulation.clock());
        saved.systems().forEach(system -> rebuild.bind(system.item(), systemFor(system)));
        rebuild.fillBound(saved.clock());
        saved.systems().forEach(system -> rebuild.fillBound(system.item()));
        Map<Saved.Entity, List<Component>> components = new LinkedHashMap<>();
        saved.entities()
                .forEach(entity -> components.put(
                        entity,
                        entity.components().stream()
                                .map(item -> rebuild.restore(
                                        item, Component.class, handleFor(entity).components()))
                                .toList()));
        simulation.rewind(saved.seed(), saved.steps());
        components.forEach((entity, own) -> handleFor(entity).restore(own, entity.particles()));
        saved.systems().forEach(system -> systemFor(system).setEnabled(system.enabled()));
        simulation.registry.rewind(saved.serials(), saved.structureVersion());
        simulation.replan();
        // Planning wakes every group, so how they were comes last.
        saved.entities().forEach(entity -> handleFor(entity).resume(entity));
    }

    private void matchEntities() {
        Map<Long, String> names = saved.entities().stream()
                .collect(Collectors.toMap(
                        Saved.Entity::serial,
                        entity -> entity.particles() == null
                                ? ""
                                : "group " + entity.particles().name()));
        for (Handle handle : simulation.entities()) {
            if ((handle instanceof Group group ? "group " + group.name() : "").equals(names.get(handle.serial))) {
                bySerial.put(handle.serial, handle);
            } else {
                handle.delete();
            }
        }
        for (Saved.Entity entity : saved.entities()) {
            bySerial.computeIfAbsent(entity.serial(), serial -> {
                Handle handle = make(
                        simulation.world().create(),
                        serial,
                        entity.particles() == null ? null : entity.particles().name());
                simulation.registry.enter(handle);
                return handle;
            });
        }
    }

    private Handle make(int entityId, long serial, @Nullable String name) {
        return name == null ? new Handle(simulation, entityId, serial) : new Group(simulation, entityId, serial, name);
    }

    /** A reference to an entity that had been deleted gets a stale handle. */
    private Object resolve(Object value) {
        if (!(value instanceof Item.Entity entity)) {
            return simulation;
        }
        return bySerial.computeIfAbsent(entity.serial(), serial -> {
            Handle stale = make(-1, serial, entity.name());
            stale.expire();
            return stale;
        });
    }

    private Handle handleFor(Saved.Entity entity) {
        return requireNonNull(bySerial.get(entity.serial()));
    }

    private BaseSystem systemFor(Saved.Member system) {
        return requireNonNull(systems.get(system.type()));
    }
}
