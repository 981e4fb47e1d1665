package dev.tsubu.engine.internal.plan;

import dev.tsubu.engine.internal.entity.EntityState;
import dev.tsubu.engine.internal.sweep.Bounds;
import java.util.List;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * One system's work on one group.
 *
 * @param source the entity whose settings drive it: the field, or the group itself
 * @param bounds outside which it changes nothing, if it has any
 * @param pace adds to the simulation's {@link Demand}
 */
public record Action(
        ScheduledSystem system,
        EntityState source,
        Consumer<Trace> formula,
        @Nullable Bounds bounds,
        Runnable pace) {
    void define(Trace particle) {
        particle.salt(system.name(), source.serial);
        try {
            formula.accept(particle);
        } catch (Throwable thrown) {
            throw particle.group.simulation.callbacks.blame(system.name(), thrown);
        }
    }
    /** Actions with equal keys have the same formula. */
    Object key() {
        return List.of(system, source, source.version());
    }
}
