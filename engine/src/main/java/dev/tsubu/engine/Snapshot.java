package dev.tsubu.engine;

import dev.tsubu.engine.internal.item.ItemWriter;
import dev.tsubu.engine.internal.snapshot.Contents;
import dev.tsubu.engine.internal.snapshot.Snapshots;
import dev.tsubu.engine.io.PendingFile;
import dev.tsubu.engine.state.Stored;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Path;
import java.util.Map;

/**
 * A simulation at one moment, from which it goes on bit for bit. It holds every column, and the state of every component
 * and system and of all that they refer to: in your own classes, every field that is not {@code transient} or code.
 *
 * <pre>{@code
 * simulation.snapshot().save(file);
 * ...
 * another.restore(Snapshot.load(file)); // built by the same code
 * }</pre>
 */
@Stored(value = "another snapshot", form = Stored.Form.CODE)
public final class Snapshot {
    final Contents contents;

    Snapshot(Contents contents) {
        this.contents = contents;
    }

    /** Returns a hash of how an object, such as a list of components, is set up, by which to know it again in another process. */
    public static long fingerprint(Object object) {
        return Snapshots.fingerprint(
                object, part -> part instanceof Handle || part instanceof Simulation ? part : null);
    }

    /**
     * Reads a file that this or any earlier release saved. One that is cut short, damaged or not a snapshot gets an {@link
     * IllegalArgumentException}.
     */
    public static Snapshot load(Path file) throws IOException {
        try {
            return new Snapshot(Contents.read(file));
        } catch (RuntimeException e) {
            throw new IllegalArgumentException("Cannot load " + file + ": " + Contents.reasonOf(e), e);
        }
    }

    /**
     * Writes it. The file is replaced only when the whole of the new one is on the disk. A value that no file could give
     * back gets an {@link IllegalStateException} that names its field.
     */
    public void save(Path file) throws IOException {
        try (PendingFile pending = new PendingFile(file)) {
            save(pending);
        }
    }

    /** Writes it to a file that was opened beforehand, so that a bad path was found before a long run, and commits that. */
    public void save(PendingFile file) throws IOException {
        ItemWriter writer = contents.writer();
        try (OutputStream out = file.open()) {
            writer.writeTo(out);
        }
        file.commit();
    }

    /** The simulated seconds at which it was taken. */
    public double time() {
        return contents.saved().steps() * contents.saved().step();
    }

    public long seed() {
        return contents.saved().seed();
    }

    /** What its taker wrote on it, such as the name of the level. */
    public Map<String, String> notes() {
        return contents.saved().notes();
    }

    public Snapshot withNotes(Map<String, String> notes) {
        return new Snapshot(contents.withNotes(notes));
    }

    /** Estimates the memory that it takes. */
    public long bytes() {
        return contents.bytes();
    }
}
