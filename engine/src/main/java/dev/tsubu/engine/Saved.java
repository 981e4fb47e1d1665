package dev.tsubu.engine;

import dev.tsubu.engine.internal.table.SavedRows;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * What the engine itself holds at a moment between steps. Systems, components and the clock are given by their places in
 * the snapshot's list of items. The names of these parts are those of the file.
 */
record Saved(
        int dimensions,
        double step,
        long seed,
        long steps,
        long serials,
        int structureVersion,
        int clock,
        List<Member> systems,
        List<Entity> entities,
        Map<String, String> notes) {
    record Member(String type, boolean enabled, int item) {}

    record Entity(
            long serial,
            long changedAt,
            List<Integer> components,
            @Nullable Particles particles) {}

    record Particles(String name, boolean interpolated, long asleepFrom, int substeps, SavedRows rows) {}

    Saved with(Map<String, String> others) {
        return new Saved(dimensions, step, seed, steps, serials, structureVersion, clock, systems, entities, others);
    }
}
