package dev.tsubu.engine.internal.snapshot;

import dev.tsubu.engine.internal.table.SavedRows;
import dev.tsubu.engine.state.Stored;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * What the engine itself holds at a moment between steps. Systems, components and the clock are given by their places in
 * the snapshot's list of items.
 */
@Stored("snapshot")
public record Saved(
        @Stored("dimensions") int dimensions,
        @Stored("step") double step,
        @Stored("seed") long seed,
        @Stored("steps") long steps,
        @Stored("next serial") long serials,
        @Stored("structure version") int structureVersion,
        @Stored("clock") int clock,
        @Stored("systems") List<Member> systems,
        @Stored("entities") List<Entity> entities,
        @Stored("notes") Map<String, String> notes) {
    @Stored("system")
    record Member(
            @Stored("enabled") boolean enabled,
            @Stored("item") int item) {}

    @Stored("entity")
    record Entity(
            @Stored("serial") long serial,
            @Stored("changed at") long changedAt,
            @Stored("components") List<Integer> components,
            @Stored("group") @Nullable Particles particles) {}

    @Stored("group")
    record Particles(
            @Stored("name") String name,
            @Stored("interpolated") boolean interpolated,
            @Stored("asleep from") long asleepFrom,
            @Stored("substeps") int substeps,
            @Stored("rows") SavedRows rows) {}

    public Saved {
        Stream.of(systems, entities, notes).forEach(Objects::requireNonNull);
    }

    Saved with(Map<String, String> others) {
        return new Saved(dimensions, step, seed, steps, serials, structureVersion, clock, systems, entities, others);
    }

    /** The places of the components and the systems. */
    IntStream roots() {
        return IntStream.concat(
                entities.stream().flatMap(entity -> entity.components.stream()).mapToInt(Integer::intValue),
                IntStream.concat(IntStream.of(clock), systems.stream().mapToInt(Member::item)));
    }
}
