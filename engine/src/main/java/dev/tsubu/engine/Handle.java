package dev.tsubu.engine;

import com.artemis.Component;
import com.artemis.ComponentMapper;
import com.artemis.World;
import com.artemis.utils.Bag;
import dev.tsubu.engine.random.Mixer;
import dev.tsubu.engine.setting.SettingField;
import dev.tsubu.engine.setting.SettingWatch;
import java.lang.reflect.Modifier;
import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * An entity of a simulation: a field, an emitter, a collider or a {@link Group}. Artemis reuses ids, so a handle stands
 * for one generation of its id: once the entity is deleted the handle says so, and never reaches the id's next owner.
 */
public sealed class Handle permits Group {
    /** The id of an entity that a snapshot is about to bring back. */
    static final int OUTSIDE = -1;

    final Simulation simulation;

    /** Counts entities in order of creation, and is never reused. */
    final long serial;

    /** The number of steps that were complete when a setting was last seen to change. */
    long changedAt;

    /** Passes to the handle that a snapshot makes in this one's place. A serial may be given again after a restore; this is not. */
    Object lineage = new Object();

    private int entityId;
    private List<Component> components = List.of();
    private List<SettingWatch> watches = List.of();
    private ComponentMapper<?>[] mappers = {};
    private int composition;
    private int version;
    private boolean alive = true;

    Handle(Simulation simulation, int entityId, long serial) {
        this.simulation = simulation;
        this.entityId = entityId;
        this.serial = serial;
    }

    public final Simulation simulation() {
        return simulation;
    }

    public final boolean isAlive() {
        return alive;
    }

    /** The entity's id in the Artemis world. */
    public final int entityId() {
        requireAlive();
        return entityId;
    }

    public final List<Component> components() {
        return components;
    }

    public final boolean has(Class<? extends Component> type) {
        return find(type) != null;
    }

    /** Returns the component, or throws if there is none. */
    public final <C extends Component> C get(Class<C> type) {
        requireAlive();
        C component = find(type);
        if (component == null) {
            throw new IllegalArgumentException(
                    "There is no " + type.getSimpleName() + " in " + this + "; add one, or ask has() first");
        }
        return component;
    }

    /** Adds components, each replacing any of its class. A group's particles get the first values of any new columns. */
    public final void add(Component... added) {
        requireChangeable("add a component");
        validate(added);
        for (Component component : added) {
            simulation.world().edit(entityId).add(component);
        }
        refresh();
    }

    /** Removes the component, if it is there, and its columns. */
    public final void remove(Class<? extends Component> type) {
        requireChangeable("remove a component");
        simulation.world().edit(entityId).remove(type);
        refresh();
    }

    /** Deletes the entity. Doing so again does nothing. */
    public final void delete() {
        if (alive) {
            requireChangeable("delete");
            simulation.world().delete(entityId);
            simulation.registry.leave(this);
        }
    }

    /** Whether this, as a field or a collider, acts on the group. See {@link Layers}. */
    public boolean touches(Group group) {
        return !has(Layers.class) || get(Layers.class).include(group);
    }

    @Override
    public String toString() {
        return components.stream()
                .map(component -> component.getClass().getSimpleName())
                .collect(Collectors.joining(", ", "entity " + serial + " (", ")"));
    }

    /** Throws unless Artemis can hold the components and their settings are in range. */
    static void validate(Component... components) {
        Set<Class<?>> types = new HashSet<>();
        for (Component component : components) {
            Class<?> type = component.getClass();
            if (!Modifier.isPublic(type.getModifiers())
                    || Arrays.stream(type.getConstructors()).noneMatch(c -> c.getParameterCount() == 0)) {
                throw new IllegalArgumentException(
                        "The component " + type.getName()
                                + " must be a public class (static, if nested) with a public constructor that takes no arguments");
            }
            if (!types.add(type)) {
                throw new IllegalArgumentException(
                        "An entity can have only one " + type.getSimpleName() + "; add an entity for each");
            }
            new SettingWatch(component).poll();
        }
    }

    /** Changes whenever a component comes, goes or is replaced. */
    final int version() {
        return version;
    }

    /** Bits that are fixed by the simulation's seed and this entity, from which a system can key random numbers. */
    public final long randomStream() {
        return Mixer.mix(simulation.seed(), serial);
    }

    final void refresh() {
        World world = simulation.world();
        boolean same = composition == world.compositionId(entityId);
        for (int i = 0; same && i < mappers.length; i++) {
            same = components.get(i).equals(mappers[i].get(entityId));
        }
        if (!same || !isDeclaredAsBefore()) {
            Bag<Component> current = world.getComponentManager().getComponentsFor(entityId, new Bag<>());
            List<Component> found =
                    IntStream.range(0, current.size()).mapToObj(current::get).toList();
            watches = found.stream()
                    .filter(component -> !SettingField.ofObject(component).isEmpty())
                    .map(SettingWatch::new)
                    .toList();
            mappers = found.stream()
                    .map(component -> world.getMapper(component.getClass()))
                    .toArray(ComponentMapper<?>[]::new);
            components = found;
            restructure();
            composition = world.compositionId(entityId);
        }
        for (int i = 0; i < watches.size(); i++) {
            if (watches.get(i).poll()) {
                changedAt = simulation.steps();
            }
        }
    }

    /** Takes just these components, and has its formulas defined again even if they are those that it had. */
    void restore(List<Component> restored, Saved.@Nullable Particles particles) {
        if (entityId == OUTSIDE) {
            entityId = simulation.world().create();
            simulation.registry.enter(this);
        }
        components.forEach(component -> simulation.world().edit(entityId).remove(component.getClass()));
        restored.forEach(simulation.world().edit(entityId)::add);
        composition = -1;
        refresh();
    }

    void resume(Saved.Entity saved) {
        changedAt = saved.changedAt();
    }

    /** Whether its components would still declare the same columns. */
    boolean isDeclaredAsBefore() {
        return true;
    }

    /** Reacts to a change of components. */
    void restructure() {
        version++;
        simulation.registry.changed(this);
    }

    void expire() {
        alive = false;
    }

    final void requireAlive() {
        if (!alive) {
            throw new IllegalStateException("This handle is stale: " + this + " was deleted; ask isAlive() first");
        }
    }

    final void requireChangeable(String what) {
        requireAlive();
        simulation.requireChangeable(what);
    }

    private <C extends Component> @Nullable C find(Class<C> type) {
        for (int i = 0; i < components.size(); i++) {
            if (components.get(i).getClass() == type) {
                return type.cast(components.get(i));
            }
        }
        return null;
    }
}
