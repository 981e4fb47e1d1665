package dev.tsubu.engine;

import dev.tsubu.engine.column.VectorColumn;
import dev.tsubu.engine.internal.entity.GroupState;
import dev.tsubu.engine.internal.search.Search;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Finds the groups that a search looks at, and the box that repeats about them, again whenever the structure has changed. */
final class Surroundings {
    private final Group group;
    private final List<String> layers;
    private @Nullable Found found;
    private int structure;

    record Found(List<GroupState> groups, @Nullable Periodic periodic) {
        Search.@Nullable Box box() {
            return periodic == null ? null : new Search.Box(periodic::boxCentre, periodic::boxSize);
        }
    }

    Surroundings(Group group, List<String> layers) {
        this.group = group;
        this.layers = layers;
    }

    Found find() {
        Simulation simulation = group.simulation;
        if (found == null || structure != simulation.structureVersion()) {
            structure = simulation.structureVersion();
            Layers wanted = new Layers(layers.toArray(String[]::new));
            Stream<Group> groups = layers.isEmpty()
                    ? Stream.of(group)
                    : simulation.groups().stream()
                            .filter(each -> wanted.include(each) && each.has(VectorColumn.POSITION));
            found = new Found(groups.map(each -> each.rows).toList(), Periodic.touching(group));
        }
        return found;
    }
}
