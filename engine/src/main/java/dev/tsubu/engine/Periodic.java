package dev.tsubu.engine;

import java.util.stream.Stream;
import org.joml.Vector3fc;
import org.jspecify.annotations.Nullable;

/**
 * A component that makes a box of space repeat, for the groups that its entity touches. {@link Neighbours} are then found
 * across the box's faces.
 */
public interface Periodic {
    Vector3fc boxCentre();

    Vector3fc boxSize();

    /** Returns the box that repeats about a group: its own, or else the first that touches it, or else null. */
    static @Nullable Periodic touching(Group group) {
        return Stream.concat(Stream.of(group.state), group.simulation.state.registry.looseEntities().stream())
                .flatMap(entity -> entity.components().stream()
                        .filter(component -> component instanceof Periodic
                                && Handle.of(entity).touches(group)))
                .map(Periodic.class::cast)
                .findFirst()
                .orElse(null);
    }
}
