package dev.tsubu.engine.io;

import static java.util.Objects.requireNonNullElse;

import java.io.IOException;
import java.io.OutputStream;
import java.nio.channels.FileChannel;
import java.nio.file.AccessDeniedException;
import java.nio.file.FileSystemException;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;

/**
 * A file that is written under a hidden name beside its own, and takes that only on {@link #commit()}. Whatever a process
 * that was killed left in the same folder is removed. Every failure names the file.
 */
public final class PendingFile implements AutoCloseable {
    private final Path name;
    private final Path target;
    private final Path draft;

    private interface Step {
        void run() throws IOException;
    }

    /** Makes the folders and the hidden file now, so that a bad path fails before any work is done. */
    public PendingFile(Path name) throws IOException {
        if (Files.isDirectory(name)) {
            throw new IOException(name + " is a folder; name a file in it");
        }
        this.name = name;
        target = Files.isRegularFile(name) ? name.toRealPath() : name.toAbsolutePath();
        // A pipe or a device cannot be replaced, so it is written as it is.
        if (Files.exists(name) && !Files.isRegularFile(name)) {
            draft = target;
            return;
        }
        Path folder = Files.createDirectories(target.getParent()).toRealPath();
        try {
            // A name that is too long fails here, and not when all is written.
            Files.readAttributes(target, "size");
        } catch (NoSuchFileException absent) {
            // That is usual.
        }
        try {
            draft = Drafts.create(folder);
        } catch (IOException e) {
            throw named(e);
        }
    }

    /** Writes a whole file at once. */
    public static void write(Path name, byte[] bytes) throws IOException {
        try (PendingFile file = new PendingFile(name)) {
            file.write(bytes);
            file.commit();
        }
    }

    /** Where to write. Open it without creating it, or it may come back after Ctrl-C has removed it. */
    public Path path() {
        return draft;
    }

    public OutputStream open() throws IOException {
        OutputStream out;
        try {
            out = Files.newOutputStream(draft, StandardOpenOption.WRITE);
        } catch (IOException e) {
            throw named(e);
        }
        return new OutputStream() {
            @Override
            public void write(int value) throws IOException {
                naming(() -> out.write(value));
            }

            @Override
            public void write(byte[] bytes, int from, int length) throws IOException {
                naming(() -> out.write(bytes, from, length));
            }

            @Override
            public void close() throws IOException {
                naming(out::close);
            }
        };
    }

    public void write(byte[] bytes) throws IOException {
        try (OutputStream out = open()) {
            out.write(bytes);
        }
    }

    public void commit() throws IOException {
        if (!draft.equals(target)) {
            naming(() -> {
                try (FileChannel channel = FileChannel.open(draft, StandardOpenOption.WRITE)) {
                    channel.force(true);
                }
                Drafts.finish(draft, target);
            });
        }
    }

    private void naming(Step step) throws IOException {
        try {
            step.run();
        } catch (IOException e) {
            throw named(e);
        }
    }

    /** The system's own message has no path, or that of the hidden file. */
    private IOException named(IOException failure) {
        String reason = failure instanceof FileSystemException onFile ? onFile.getReason() : failure.getMessage();
        IOException named = failure instanceof AccessDeniedException
                ? new AccessDeniedException(name.toString())
                : new IOException("Cannot write " + name + ": "
                        + requireNonNullElse(reason, "its folder is not there or takes no files"));
        named.initCause(failure);
        return named;
    }

    /** Deletes the hidden file, unless it was committed. */
    @Override
    public void close() throws IOException {
        Drafts.discard(draft);
    }
}
