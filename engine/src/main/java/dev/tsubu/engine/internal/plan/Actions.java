package dev.tsubu.engine.internal.plan;

import static java.util.Objects.requireNonNull;

import dev.tsubu.engine.internal.entity.GroupState;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * What each system does to one group. Fusing a field into the group's loop is fastest, but ties the loop to it. So a system's
 * fields are in a {@link FieldList} instead if they are many, or once any has come or gone in play.
 */
final class Actions {
    /** The most fields of one system that are fused. On a device, where each program is a pass over memory, there is none. */
    private static final int MOST_FUSED = 4;

    private final GroupState group;
    private final int version;
    private final Map<ScheduledSystem, List<Action>> fused = new LinkedHashMap<>();

    /** All that the fused loops depend on. */
    private final List<Object> key = new ArrayList<>();

    private Map<ScheduledSystem, FieldList> lists = new HashMap<>();
    private List<Action> all = new ArrayList<>();
    private List<Assumptions> assumed = List.of();

    /** For each system that is switched on. */
    private Map<ScheduledSystem, Asked> asked = new HashMap<>();

    /** What a system did to the group in one of its revisions. */
    private record Asked(int revision, List<Action> actions, List<Object> keys) {
        static Asked of(ScheduledSystem system, GroupState group) {
            List<Action> actions = system.actionsOn(group);
            return new Asked(
                    system.revision(),
                    actions,
                    actions.stream().map(Action::key).toList());
        }
    }

    /** Takes those of the group's last plan, and the systems whose fields have come or gone in play, which it adds to. */
    Actions(GroupState group, List<ScheduledSystem> systems, @Nullable Actions earlier, Set<ScheduledSystem> changing) {
        this.group = group;
        version = group.version();
        key.add(version);
        Actions like = earlier != null && earlier.version == version ? earlier : null;
        if (earlier != null) {
            earlier.lists.forEach((system, list) -> lists.put(system, like == null ? list.emptied() : list));
        }
        lists.keySet().removeIf(system -> !system.system().isEnabled());
        for (ScheduledSystem system : systems) {
            if (system.kind() == ScheduledSystem.Kind.ORDINARY) {
                key.add(system.system().isEnabled());
            } else if (system.system().isEnabled()) {
                add(system, like, changing);
            }
        }
        assumed = lists.values().stream().flatMap(FieldList::assumptions).toList();
    }

    private void add(ScheduledSystem system, @Nullable Actions like, Set<ScheduledSystem> changing) {
        Asked before = like == null ? null : like.asked.get(system);
        Asked now = before != null && before.revision == system.revision() ? before : Asked.of(system, group);
        asked.put(system, now);
        List<Action> own = now.actions;
        all.addAll(own);
        FieldList earlier = lists.remove(system);
        boolean changed = before != null && !before.keys.equals(now.keys);
        if (changed && group.simulation.steps > 0) {
            changing.add(system);
        }
        boolean many = own.size() > MOST_FUSED && group.simulation.buffers == null;
        boolean loose = changing.contains(system)
                && own.stream().anyMatch(action -> !action.source().equals(group));
        boolean stays = like != null && !changed && like.fused.containsKey(system);
        FieldList list = earlier != null || (!stays && (many || loose)) ? FieldList.of(group, own, earlier) : null;
        if (list != null) {
            lists.put(system, list);
            key.add(List.of(system, list.temporaries));
        } else if (!own.isEmpty()) {
            fused.put(system, own);
            key.addAll(now.keys);
        }
    }

    /** Whether the two differ at most in which fields their lists have. */
    boolean areFusedLike(Actions other) {
        return key.equals(other.key);
    }

    /** Takes the lists of one that is fused alike, and returns whether they differ from its own. */
    boolean takeListsOf(Actions other) {
        boolean differ =
                lists.keySet().stream().anyMatch(system -> !list(system).isSameAs(other.list(system)));
        lists = other.lists;
        all = other.all;
        assumed = other.assumed;
        asked = other.asked;
        return differ;
    }

    /** Whether the group, and what its listed fields took for granted, are as they were. */
    boolean hold() {
        for (int i = 0; i < assumed.size(); i++) {
            if (!assumed.get(i).hold()) {
                return false;
            }
        }
        return version == group.version();
    }

    /** Whether a listed field can change a group that was at rest. */
    boolean areRestless() {
        return assumed.stream().anyMatch(assumptions -> assumptions.restless);
    }

    List<Action> all() {
        return all;
    }

    boolean include(ScheduledSystem system) {
        return fused.containsKey(system) || isListed(system);
    }

    boolean isListed(ScheduledSystem system) {
        return lists.containsKey(system);
    }

    FieldList list(ScheduledSystem system) {
        return requireNonNull(lists.get(system));
    }

    List<Action> fused(ScheduledSystem system) {
        return fused.getOrDefault(system, List.of());
    }

    String describe(ScheduledSystem system) {
        int count = fused(system).size();
        return system.name() + (count == 0 ? " for each field" : count > 1 ? " x" + count : "");
    }
}
