package dev.tsubu.engine.io;

import java.io.IOException;
import java.io.OutputStream;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.StandardOpenOption;
import java.util.HashSet;
import java.util.Set;

/** A file that is written under a hidden name beside its own, and takes that only on {@link #commit()}. */
public final class PendingFile implements AutoCloseable {
    /** The hidden files that exist. Guarded by itself, so that Ctrl-C cannot fall between making one and listing it. */
    private static final Set<Path> UNFINISHED = new HashSet<>();

    private static boolean exiting;

    static {
        Runtime.getRuntime().addShutdownHook(new Thread(() -> {
            synchronized (UNFINISHED) {
                exiting = true;
                UNFINISHED.forEach(path -> path.toFile().delete());
            }
        }));
    }

    private final Path target;
    private final Path draft;

    /** Makes the folders and the hidden file now, so that a bad path fails before any work is done. */
    public PendingFile(Path name) throws IOException {
        if (Files.isDirectory(name)) {
            throw new IOException(name + " is a folder; name a file in it");
        }
        // A pipe or a device cannot be replaced, so it is written as it is.
        boolean special = Files.exists(name) && !Files.isRegularFile(name);
        target = Files.isRegularFile(name) ? name.toRealPath() : name.toAbsolutePath();
        draft = special
                ? target
                : target.resolveSibling(".tsubu-" + ProcessHandle.current().pid() + "-" + target.getFileName());
        if (!special) {
            Files.createDirectories(target.getParent());
            synchronized (UNFINISHED) {
                requireRunning();
                Files.write(draft, new byte[0]);
                UNFINISHED.add(draft);
            }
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
        return Files.newOutputStream(draft, StandardOpenOption.WRITE);
    }

    public void write(byte[] bytes) throws IOException {
        try (OutputStream out = open()) {
            out.write(bytes);
        }
    }

    public void commit() throws IOException {
        if (!draft.equals(target)) {
            try (FileChannel channel = FileChannel.open(draft, StandardOpenOption.WRITE)) {
                channel.force(true);
            }
        }
        synchronized (UNFINISHED) {
            requireRunning();
            if (UNFINISHED.contains(draft)) {
                Files.move(draft, target, StandardCopyOption.ATOMIC_MOVE);
                UNFINISHED.remove(draft);
            }
        }
    }

    private static void requireRunning() throws IOException {
        if (exiting) {
            throw new IOException("Interrupted");
        }
    }

    /** Deletes the hidden file, unless it was committed. */
    @Override
    public void close() throws IOException {
        synchronized (UNFINISHED) {
            if (UNFINISHED.remove(draft)) {
                Files.deleteIfExists(draft);
            }
        }
    }
}
