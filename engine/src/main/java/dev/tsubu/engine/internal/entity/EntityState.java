package dev.tsubu.engine.internal.entity;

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

/** One generation of an Artemis entity: its components, as last seen, and the watch on their settings. */
public sealed class EntityState permits GroupState {
    /** The id of an entity that is not in the world. */
    private static final int OUTSIDE = -1;

    public final SimulationState simulation;

    /** Counts entities in order of creation, and is never reused. */
    public final long serial;

    /** The number of steps that were complete when a setting was last seen to change. */
    public long changedAt;

    /** Passes to the entity that a snapshot makes in this one's place. A serial may be given again after a restore; this is not. */
    public Object lineage = new Object();

    int id = OUTSIDE;

    private @Nullable Object handle;
    private List<Component> components = List.of();
    private List<SettingWatch> watches = List.of();
    private ComponentMapper<?>[] mappers = {};
    private int composition;
    private int version;
    private boolean alive = true;

    /** Makes one that is not yet in the world. */
    public EntityState(SimulationState simulation, long serial) {
        this.simulation = simulation;
        this.serial = serial;
    }

    /** Throws unless Artemis can hold the components and their settings are in range. */
    public static void validate(List<Component> components) {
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

    /** The object that users hold for it. */
    public final Object handle() {
        if (handle == null) {
            handle = simulation.callbacks.handleFor(this);
        }
        return handle;
    }

    /** Its id in the Artemis world. */
    public final int id() {
        return id;
    }

    public final boolean isAlive() {
        return alive;
    }

    public final List<Component> components() {
        return components;
    }

    public final <C extends Component> @Nullable C find(Class<C> type) {
        for (int i = 0; i < components.size(); i++) {
            if (components.get(i).getClass() == type) {
                return type.cast(components.get(i));
            }
        }
        return null;
    }

    /** Changes whenever a component comes, goes or is replaced. */
    public final int version() {
        return version;
    }

    /** Bits that are fixed by the simulation's seed and this entity. */
    public final long randomStream() {
        return Mixer.mix(simulation.seed, serial);
    }

    /** Puts it in the world, with no components. */
    public final void create() {
        id = simulation.world().create();
        simulation.registry.enter(this);
    }

    public final void delete() {
        simulation.world().delete(id);
        simulation.registry.leave(this);
    }

    /** Notices edits made through Artemis, and checks every setting that has changed. */
    public final void refresh() {
        World world = simulation.world();
        boolean same = composition == world.compositionId(id);
        for (int i = 0; same && i < mappers.length; i++) {
            same = components.get(i).equals(mappers[i].get(id));
        }
        if (!same || !isDeclaredAsBefore()) {
            List<Component> found = inWorld();
            watches = found.stream()
                    .filter(component -> !SettingField.ofObject(component).isEmpty())
                    .map(SettingWatch::new)
                    .toList();
            mappers = found.stream()
                    .map(component -> world.getMapper(component.getClass()))
                    .toArray(ComponentMapper<?>[]::new);
            components = found;
            restructure();
            composition = world.compositionId(id);
        }
        for (int i = 0; i < watches.size(); i++) {
            if (watches.get(i).poll()) {
                changedAt = simulation.steps;
            }
        }
    }

    /** Takes just these components, and has its formulas defined again even if they are those that it had. */
    public final void replaceComponents(List<Component> restored) {
        putInWorld(restored);
        composition = -1;
        refresh();
    }

    /** Returns what takes it back to how it is now, but for what its components' fields hold. */
    public Runnable checkpoint() {
        List<Component> held = inWorld();
        List<Component> seen = components;
        List<SettingWatch> watched = watches;
        ComponentMapper<?>[] mapped = mappers;
        int[] counters = {composition, version};
        long changed = changedAt;
        return () -> {
            putInWorld(held);
            components = seen;
            watches = watched;
            mappers = mapped;
            composition = counters[0];
            version = counters[1];
            changedAt = changed;
        };
    }

    /** The components that Artemis has for it, which include those that were added there since the last refresh. */
    public final List<Component> inWorld() {
        Bag<Component> current = simulation.world().getComponentManager().getComponentsFor(id, new Bag<>());
        return IntStream.range(0, current.size()).mapToObj(current::get).toList();
    }

    private void putInWorld(List<Component> wanted) {
        inWorld().forEach(component -> simulation.world().edit(id).remove(component.getClass()));
        wanted.forEach(simulation.world().edit(id)::add);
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

    public void expire() {
        alive = false;
    }

    public final void requireAlive() {
        if (!alive) {
            throw new IllegalStateException("This handle is stale: " + this + " was deleted; ask isAlive() first");
        }
    }

    public final void requireChangeable(String what) {
        requireAlive();
        simulation.requireChangeable(what);
    }

    @Override
    public String toString() {
        return components.stream()
                .map(component -> component.getClass().getSimpleName())
                .collect(Collectors.joining(", ", "entity " + serial + " (", ")"));
    }
}
