package dev.tsubu.engine;

import com.artemis.Component;
import dev.tsubu.engine.state.Stored;
import java.util.Arrays;
import java.util.Collections;
import java.util.Set;

/**
 * Names that say what touches what. On a group they are the layers that it is in, beside the one of its own name. On a
 * field or a collider they are the layers that it touches; without them it touches all.
 */
@Stored("layers")
public final class Layers extends Component {
    @Stored("names")
    private final Set<String> names;

    public Layers() {
        this(new String[0]);
    }

    public Layers(String... names) {
        this.names = Set.copyOf(Arrays.asList(names));
    }

    public Set<String> names() {
        return names;
    }

    boolean include(Group group) {
        return names.contains(group.name())
                || (group.has(Layers.class) && !Collections.disjoint(names, group.get(Layers.class).names));
    }
}
