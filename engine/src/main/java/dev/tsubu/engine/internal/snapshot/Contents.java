package dev.tsubu.engine.internal.snapshot;

import dev.tsubu.engine.internal.entity.SimulationState;
import dev.tsubu.engine.internal.item.Item;
import dev.tsubu.engine.internal.item.ItemReader;
import dev.tsubu.engine.internal.item.ItemWriter;
import dev.tsubu.engine.internal.upgrade.Upgrade;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/**
 * All that a snapshot holds.
 *
 * @param home the simulation that it was taken of, unless it came from a file
 * @param lineages by serial, what tells that simulation's entities from later ones that were given the same
 */
public record Contents(
        Saved saved, List<Item> items, @Nullable SimulationState home, Map<Long, Object> lineages) {
    /** Reads a file of any version. It makes no object but the engine's own records and plain collections. */
    public static Contents read(Path file) throws IOException {
        ItemReader.Lists read = ItemReader.read(file);
        ItemReader.Lists lists = read.version() == 1 ? Upgrade.fromVersion1(read) : read;
        Classes classes = new Classes(List.of(ClassLoader.getPlatformClassLoader()), List.of());
        Saved saved =
                new Rebuild(lists.header(), Rebuild.Source.HEADER, value -> value, classes).restore(0, Saved.class);
        return new Contents(saved, lists.objects(), null, Map.of());
    }

    /** Returns what writes it as a file, or throws if no file could give it back. */
    public ItemWriter writer() {
        Admission.check(saved, items);
        Capture header = new Capture(object -> null, Capture.Purpose.FILE);
        header.add(saved);
        return new ItemWriter(List.of(header.items(), Capture.forFile(items)));
    }

    /** Whatever else goes wrong with a file whose checksum matches, it was not written by Tsubu. */
    public static String reasonOf(Throwable failure) {
        return failure instanceof IllegalArgumentException
                ? String.valueOf(failure.getMessage())
                : "it is inconsistent (" + failure + ")";
    }

    public Contents withNotes(Map<String, String> notes) {
        return new Contents(saved.with(Collections.unmodifiableMap(new TreeMap<>(notes))), items, home, lineages);
    }

    /** Estimates its memory, without what it shares with the simulation because that cannot change. */
    public long bytes() {
        return items.stream().mapToLong(Item::bytes).sum()
                + saved.entities().stream()
                        .map(Saved.Entity::particles)
                        .filter(Objects::nonNull)
                        .mapToLong(group -> group.rows().bytes())
                        .sum();
    }
}
