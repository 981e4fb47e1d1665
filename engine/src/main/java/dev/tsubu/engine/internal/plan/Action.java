package dev.tsubu.engine.internal.plan;

import dev.tsubu.engine.internal.entity.EntityState;
import java.util.List;
import java.util.function.Consumer;

/**
 * One system's work on one group.
 *
 * @param source the entity whose settings drive it: the field, or the group itself
 * @param pace adds to the simulation's {@link Demand}
 */
public record Action(ScheduledSystem system, EntityState source, Consumer<Trace> formula, Runnable pace) {
    /** Actions with equal keys have the same formula. */
    Object key() {
        return List.of(system, source, source.version());
    }
}
