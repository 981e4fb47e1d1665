package dev.tsubu.engine.internal.entity;

import com.artemis.Aspect;
import com.artemis.BaseSystem;
import com.artemis.Component;
import com.artemis.EntitySubscription;
import com.artemis.World;
import com.artemis.annotations.SkipWire;
import com.artemis.utils.IntBag;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Keeps the state of each entity, in order of creation, including those made or changed through Artemis directly. */
@SkipWire
public final class Registry extends BaseSystem implements EntitySubscription.SubscriptionListener {
    /** The serial of the next entity. */
    public long serials;

    private final SimulationState simulation;
    private final Map<Integer, EntityState> byId = new LinkedHashMap<>();
    private final Map<String, GroupState> byName = new LinkedHashMap<>();
    private final Map<Class<? extends Component>, List<EntityState>> looseByComponent = new HashMap<>();
    private @Nullable List<EntityState> entities;
    private @Nullable List<GroupState> groups;
    private int version;
    private int surroundings;

    Registry(SimulationState simulation) {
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
                EntityState entity = new EntityState(simulation, serials++);
                entity.id = ids.get(i);
                enter(entity);
            }
        }
    }

    @Override
    public void removed(IntBag ids) {
        for (int i = 0; i < ids.size(); i++) {
            EntityState entity = byId.get(ids.get(i));
            if (entity != null) {
                leave(entity);
            }
        }
    }

    void enter(EntityState entity) {
        byId.put(entity.id, entity);
        if (entity instanceof GroupState group) {
            byName.put(group.name, group);
        }
        changed(entity);
    }

    void leave(EntityState entity) {
        byId.remove(entity.id);
        if (entity instanceof GroupState group) {
            byName.remove(group.name, group);
        }
        entity.expire();
        changed(entity);
    }

    /** Lists just these entities, in this order. The others stay as they are, for the caller to delete or list again. */
    public void list(List<EntityState> all) {
        byId.clear();
        byName.clear();
        all.forEach(this::enter);
        changed();
    }

    /** Gives it a version beyond one that a restored system may remember, so that none takes a stale cache for good. */
    public void passVersion(int seen) {
        version = Math.max(version, seen);
        changed();
    }

    /** Notes a change of structure that may concern every group. */
    public void changed() {
        surroundings++;
        looseByComponent.clear();
        forgetLists();
    }

    /** Notes that an entity came, went or has other components. */
    void changed(EntityState entity) {
        if (entity instanceof GroupState) {
            forgetLists();
        } else {
            changed();
        }
    }

    private void forgetLists() {
        version++;
        entities = null;
        groups = null;
    }

    /** Rises with any change of structure. */
    public int version() {
        return version;
    }

    /** Changes with any structure but that of groups, on which no other group's plan depends. */
    public int surroundings() {
        return surroundings;
    }

    /** Notices edits made through Artemis, and checks every setting that has changed. */
    public void refresh() {
        List<EntityState> all = entities();
        for (int i = 0; i < all.size(); i++) {
            all.get(i).refresh();
        }
    }

    public @Nullable EntityState entity(int id) {
        return byId.get(id);
    }

    public Map<String, GroupState> byName() {
        return byName;
    }

    public List<EntityState> entities() {
        if (entities == null) {
            entities = List.copyOf(byId.values());
        }
        return entities;
    }

    public List<GroupState> groups() {
        if (groups == null) {
            groups = List.copyOf(byName.values());
        }
        return groups;
    }

    /** The entities that are not groups. */
    public List<EntityState> looseEntities() {
        return looseByComponent.computeIfAbsent(
                Component.class,
                absent -> entities().stream()
                        .filter(entity -> !(entity instanceof GroupState))
                        .toList());
    }

    /** The entities that have this component and are not groups. */
    public List<EntityState> looseEntitiesWith(Class<? extends Component> type) {
        return looseByComponent.computeIfAbsent(
                type,
                absent -> entities().stream()
                        .filter(entity -> !(entity instanceof GroupState) && entity.find(type) != null)
                        .toList());
    }
}
