package dev.tsubu.engine;

import com.artemis.Aspect;
import com.artemis.BaseSystem;
import com.artemis.Component;
import com.artemis.EntitySubscription;
import com.artemis.World;
import com.artemis.annotations.SkipWire;
import com.artemis.utils.IntBag;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Keeps a handle for each entity, in order of creation, including those made or changed through Artemis directly. */
@SkipWire
final class Registry extends BaseSystem implements EntitySubscription.SubscriptionListener {
    private final Simulation simulation;
    private final Map<Integer, Handle> byId = new LinkedHashMap<>();
    private final Map<String, Group> byName = new LinkedHashMap<>();
    private final Map<Class<? extends Component>, List<Handle>> byComponent = new HashMap<>();
    private @Nullable List<Handle> entities;
    private @Nullable List<Group> groups;
    long serials;
    private int version;
    private int surroundings;
    private final Map<Class<? extends Component>, List<Handle>> looseByComponent = new HashMap<>();

    Registry(Simulation simulation) {
        this.simulation = simulation;
    }

    World world() {
        return world;
    }

    @Override
    protected void initialize() {
        world.getAspectSubscriptionManager().get(Aspect.all()).addSubscriptionListener(this);
    }

    @Override
    protected void processSystem() {}

    @Override
    public void inserted(IntBag ids) {
        for (int i = 0; i < ids.size(); i++) {
            if (!byId.containsKey(ids.get(i))) {
                enter(new Handle(simulation, ids.get(i), nextSerial()));
            }
        }
    }

    @Override
    public void removed(IntBag ids) {
        for (int i = 0; i < ids.size(); i++) {
            Handle handle = byId.get(ids.get(i));
            if (handle != null) {
                leave(handle);
            }
        }
    }

    long nextSerial() {
        return serials++;
    }

    void enter(Handle handle) {
        byId.put(handle.entityId(), handle);
        if (handle instanceof Group group) {
            byName.put(group.name(), group);
        }
        changed(handle);
    }

    void leave(Handle handle) {
        byId.remove(handle.entityId());
        if (handle instanceof Group group) {
            byName.remove(group.name());
        }
        handle.expire();
        changed(handle);
    }

    /** Takes up a snapshot's counters, and puts the entities that came back in their places. */
    void rewind(long savedSerials, int savedVersion) {
        List<Handle> all = byId.values().stream()
                .sorted(Comparator.comparingLong(handle -> handle.serial))
                .toList();
        byId.clear();
        byName.clear();
        all.forEach(this::enter);
        changed();
        serials = savedSerials;
        version = savedVersion;
    }

    /** Notes a change of structure that may concern every group. */
    void changed() {
        surroundings++;
        looseByComponent.clear();
        forgetLists();
    }

    /** Notes that an entity came, went or has other components. */
    void changed(Handle handle) {
        if (handle instanceof Group) {
            forgetLists();
        } else {
            changed();
        }
    }

    private void forgetLists() {
        version++;
        entities = null;
        groups = null;
        byComponent.clear();
    }

    int version() {
        return version;
    }

    /** Changes with any structure but that of groups, on which no other group's plan depends. */
    int surroundings() {
        return surroundings;
    }

    /** Notices edits made through Artemis, and checks every setting that has changed. */
    void refresh() {
        List<Handle> all = entities();
        for (int i = 0; i < all.size(); i++) {
            all.get(i).refresh();
        }
    }

    @Nullable
    Handle entity(int id) {
        return byId.get(id);
    }

    Map<String, Group> byName() {
        return byName;
    }

    List<Handle> entities() {
        if (entities == null) {
            entities = List.copyOf(byId.values());
        }
        return entities;
    }

    List<Group> groups() {
        if (groups == null) {
            groups = List.copyOf(byName.values());
        }
        return groups;
    }

    List<Handle> entitiesWith(Class<? extends Component> type) {
        List<Handle> found = byComponent.get(type);
        if (found == null) {
            found = entities().stream().filter(entity -> entity.has(type)).toList();
            byComponent.put(type, found);
        }
        return found;
    }

    /** The same without the groups. */
    List<Handle> looseEntitiesWith(Class<? extends Component> type) {
        return looseByComponent.computeIfAbsent(
                type,
                absent -> entitiesWith(type).stream()
                        .filter(entity -> !(entity instanceof Group))
                        .toList());
    }
}
