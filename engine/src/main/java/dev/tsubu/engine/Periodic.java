package dev.tsubu.engine;

import dev.tsubu.engine.setting.Range;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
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

    /** Returns whether it has a size along each axis of a simulation. So in 2D its depth does not matter. */
    default boolean spans(int dimensions) {
        Vector3fc size = boxSize();
        return Math.min(size.x(), Math.min(size.y(), size.get(dimensions - 1))) >= 1e-6f;
    }

    /** Throws unless it {@link #spans} them, and returns it. */
    default Periodic requireSpan(int dimensions) {
        if (!spans(dimensions)) {
            throw new IllegalArgumentException(getClass().getSimpleName() + ".size is " + describeSize(dimensions)
                    + " but must be at least 0.000001 m along each of the " + dimensions + " axes");
        }
        return this;
    }

    /** Words its size, as in "4 by 3 m". */
    default String describeSize(int dimensions) {
        return IntStream.range(0, dimensions)
                .mapToObj(axis -> Range.format(boxSize().get(axis)))
                .collect(Collectors.joining(" by ", "", " m"));
    }

    /** Returns the box that repeats about a group: its own, or else the first that touches it, or else null. */
    static @Nullable Periodic touching(Group group) {
        return Stream.concat(Stream.of(group.state), group.simulation.state.registry.looseEntities().stream())
                .flatMap(entity -> entity.components().stream()
                        .filter(component -> component instanceof Periodic
                                && Handle.of(entity).touches(group)))
                .map(box -> ((Periodic) box).requireSpan(group.simulation.dimensions()))
                .findFirst()
                .orElse(null);
    }
}
