package dev.tsubu.engine;

import dev.tsubu.engine.internal.snapshot.Capture;
import dev.tsubu.engine.internal.snapshot.Item;
import dev.tsubu.engine.internal.snapshot.ItemReader;
import dev.tsubu.engine.internal.snapshot.ItemWriter;
import dev.tsubu.engine.internal.snapshot.Rebuild;
import dev.tsubu.engine.io.PendingFile;
import java.io.IOException;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.lang.reflect.Array;
import java.nio.file.Path;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.zip.CRC32C;
import java.util.zip.CheckedOutputStream;
import org.jspecify.annotations.Nullable;

/**
 * A simulation at one moment, from which it goes on bit for bit. It holds every column, and every field of every
 * component and system and of all that they refer to, unless the field is {@code transient} or holds code.
 *
 * <pre>{@code
 * simulation.snapshot().save(file);
 * ...
 * another.restore(Snapshot.load(file)); // built by the same code
 * }</pre>
 */
public final class Snapshot {
    /** Roughly what an item takes in memory, beside its values. */
    private static final int ITEM_BYTES = 64;

    private static final int VALUE_BYTES = 20;

    final Saved saved;
    final List<Item> items;

    /** The simulation that it was taken of, unless it came from a file. */
    final @Nullable Simulation home;

    /** By serial, what tells that simulation's entities from later ones that were given the same. */
    final Map<Long, Object> lineages;

    private Snapshot(Saved saved, List<Item> items, @Nullable Simulation home, Map<Long, Object> lineages) {
        this.lineages = lineages;
        this.saved = saved;
        this.items = items;
        this.home = home;
    }

    private static Capture capture(boolean copiesArrays) {
        return new Capture(
                object -> object instanceof Handle handle
                        ? new Item.Entity(handle.serial, handle instanceof Group group ? group.name() : null)
                        : object instanceof Simulation ? new Item.Home() : null,
                copiesArrays);
    }

    /** Returns a checksum of all that a snapshot would hold of an object, by which to know it again in another process. */
    public static long fingerprint(Object object) {
        Capture capture = capture(false);
        capture.add(object);
        CheckedOutputStream sum = new CheckedOutputStream(OutputStream.nullOutputStream(), new CRC32C());
        try {
            ItemWriter.write(sum, List.of(capture.items()));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        return sum.getChecksum().getValue();
    }

    /** Without the rows it serves only to undo a change to the objects. */
    static Snapshot of(Simulation simulation, boolean withRows) {
        Capture capture = capture(true);
        List<Saved.Member> systems = simulation.schedule().systems().stream()
                .map(system -> new Saved.Member(system.getClass().getName(), system.isEnabled(), capture.add(system)))
                .toList();
        List<Saved.Entity> entities = simulation.entities().stream()
                .map(entity -> new Saved.Entity(
                        entity.serial,
                        entity.changedAt,
                        entity.components().stream().map(capture::add).toList(),
                        entity instanceof Group group ? group.save(withRows) : null))
                .toList();
        Saved saved = new Saved(
                simulation.dimensions(),
                simulation.stepSeconds(),
                simulation.seed(),
                simulation.steps(),
                simulation.registry.serials,
                simulation.structureVersion(),
                capture.add(simulation.clock()),
                systems,
                entities,
                Map.of());
        return new Snapshot(
                saved,
                capture.items(),
                simulation,
                simulation.entities().stream()
                        .collect(Collectors.toMap(entity -> entity.serial, entity -> entity.lineage)));
    }

    /** Reads a file. One that is cut short, damaged or not a snapshot gets an {@link IllegalArgumentException}. */
    public static Snapshot load(Path file) throws IOException {
        try {
            List<List<Item>> lists = ItemReader.read(file);
            Saved saved = new Rebuild(lists.get(0), false, value -> value, List.of(Snapshot.class.getClassLoader()))
                    .restore(0, Saved.class);
            return new Snapshot(saved, lists.get(1), null, Map.of());
        } catch (RuntimeException e) {
            throw new IllegalArgumentException("Cannot load " + file + ": " + reasonOf(e), e);
        }
    }

    /** Whatever else goes wrong with a file whose checksum matches, it was not written by Tsubu. */
    static String reasonOf(RuntimeException failure) {
        return failure instanceof IllegalArgumentException
                ? String.valueOf(failure.getMessage())
                : "it is inconsistent (" + failure + ")";
    }

    /** Writes it. The file is replaced only when the whole of the new one is on the disk. */
    public void save(Path file) throws IOException {
        try (PendingFile pending = new PendingFile(file)) {
            save(pending);
        }
    }

    /** Writes it to a file that was opened beforehand, so that a bad path was found before a long run, and commits that. */
    public void save(PendingFile file) throws IOException {
        Capture capture = capture(false);
        capture.add(saved);
        try (OutputStream out = file.open()) {
            ItemWriter.write(out, List.of(capture.items(), items));
        }
        file.commit();
    }

    /** The simulated seconds at which it was taken. */
    public double time() {
        return saved.steps() * saved.step();
    }

    public long seed() {
        return saved.seed();
    }

    /** What its taker wrote on it, such as the name of the level. */
    public Map<String, String> notes() {
        return saved.notes();
    }

    public Snapshot withNotes(Map<String, String> notes) {
        return new Snapshot(saved.with(Collections.unmodifiableMap(new TreeMap<>(notes))), items, home, lineages);
    }

    /** Estimates the memory that it takes. */
    public long bytes() {
        long columns = saved.entities().stream()
                .map(Saved.Entity::particles)
                .filter(Objects::nonNull)
                .mapToLong(group ->
                        (long) group.rows().count() * group.rows().columns().size() * Integer.BYTES)
                .sum();
        return columns
                + items.stream()
                        .mapToLong(item -> ITEM_BYTES
                                + (long) Array.getLength(item.contents())
                                        * (item.contents() instanceof Object[] ? VALUE_BYTES : Integer.BYTES))
                        .sum();
    }
}
