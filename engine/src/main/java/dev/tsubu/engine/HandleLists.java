package dev.tsubu.engine;

import com.artemis.Component;
import dev.tsubu.engine.internal.entity.Registry;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** The lists of handles that a simulation gives out, which it keeps until its structure changes. */
final class HandleLists {
    private final Registry registry;
    private final Map<Class<? extends Component>, List<Handle>> byComponent = new HashMap<>();
    private @Nullable List<Handle> entities;
    private @Nullable List<Group> groups;
    private int version = -1;

    HandleLists(Registry registry) {
        this.registry = registry;
    }

    List<Handle> entities() {
        forgetIfStale();
        if (entities == null) {
            entities = registry.entities().stream().map(Handle::of).toList();
        }
        return entities;
    }

    List<Group> groups() {
        forgetIfStale();
        if (groups == null) {
            groups = registry.groups().stream().map(Group::of).toList();
        }
        return groups;
    }

    List<Handle> with(Class<? extends Component> type) {
        forgetIfStale();
        List<Handle> found = byComponent.get(type);
        if (found == null) {
            found = entities().stream().filter(entity -> entity.has(type)).toList();
            byComponent.put(type, found);
        }
        return found;
    }

    private void forgetIfStale() {
        if (version != registry.version()) {
            version = registry.version();
            entities = null;
            groups = null;
            byComponent.clear();
        }
    }
}
