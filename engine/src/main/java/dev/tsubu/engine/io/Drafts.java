package dev.tsubu.engine.io;

import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.channels.OverlappingFileLockException;
import java.nio.file.DirectoryIteratorException;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.StandardOpenOption;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Map;
import java.util.Set;
import java.util.UUID;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * The hidden files in which this process is writing. While it has any in a folder it holds the lock of one more file there.
 * The system frees that however the process ends, so whoever next writes in the folder can tell whose drafts are left over.
 */
final class Drafts {
    private static final String PREFIX = ".tsubu-";
    private static final String LOCK = ".lock";

    /** Two containers that share a folder may have the same process number. */
    private static final String OWN = PREFIX + ProcessHandle.current().pid() + "."
            + UUID.randomUUID().toString().substring(0, 8);

    /** The start of a name, up to the end of its owner; the process number; and what makes the owner unique. */
    private static final Pattern NAME = Pattern.compile("(\\.tsubu-(\\d{1,18})(\\.\\p{XDigit}{8})?)(-.+|\\.lock)");

    /** By folder. All is guarded by the class, so that Ctrl-C cannot fall between making a file and listing it. */
    private static final Map<Path, Claim> CLAIMS = new HashMap<>();

    private static long made;
    private static boolean exiting;

    private record Claim(FileChannel lock, Set<Path> drafts) {}

    static {
        Runtime.getRuntime().addShutdownHook(new Thread(Drafts::exit));
    }

    private Drafts() {}

    /** Makes an empty one in a folder, which must be a real path. */
    static synchronized Path create(Path folder) throws IOException {
        requireRunning();
        if (!CLAIMS.containsKey(folder)) {
            CLAIMS.put(folder, claim(folder));
        }
        Path draft = folder.resolve(OWN + "-" + made++);
        requireNonNull(CLAIMS.get(folder)).drafts.add(draft);
        try {
            return Files.createFile(draft);
        } catch (IOException e) {
            discard(draft);
            throw e;
        }
    }

    /** Gives a draft its name, unless it was finished or discarded before. */
    static synchronized void finish(Path draft, Path name) throws IOException {
        requireRunning();
        Claim claim = CLAIMS.get(draft.getParent());
        if (claim != null && claim.drafts.contains(draft)) {
            Files.move(draft, name, StandardCopyOption.ATOMIC_MOVE);
            discard(draft);
        }
    }

    static synchronized void discard(Path draft) throws IOException {
        Path folder = requireNonNull(draft.getParent());
        Claim claim = CLAIMS.get(folder);
        if (claim != null && claim.drafts.remove(draft)) {
            Files.deleteIfExists(draft);
            if (claim.drafts.isEmpty()) {
                CLAIMS.remove(folder);
                claim.lock.close();
                Files.deleteIfExists(folder.resolve(OWN + LOCK));
            }
        }
    }

    private static Claim claim(Path folder) throws IOException {
        FileChannel lock =
                FileChannel.open(folder.resolve(OWN + LOCK), StandardOpenOption.CREATE, StandardOpenOption.WRITE);
        try {
            lock.lock();
            removeLeftovers(folder);
        } catch (IOException | DirectoryIteratorException e) {
            // Without locks or a listing nothing can be told of the others, and they stay.
            System.getLogger("dev.tsubu").log(System.Logger.Level.DEBUG, "Old drafts in " + folder + " stay", e);
        }
        return new Claim(lock, new HashSet<>());
    }

    private static void removeLeftovers(Path folder) throws IOException {
        Map<String, Boolean> gone = new HashMap<>();
        try (DirectoryStream<Path> files = Files.newDirectoryStream(folder, PREFIX + "*")) {
            for (Path file : files) {
                Matcher name = NAME.matcher(file.getFileName().toString());
                if (name.matches()
                        && !name.group(1).equals(OWN)
                        && gone.computeIfAbsent(name.group(1), owner -> isGone(folder, name))) {
                    file.toFile().delete();
                }
            }
        }
    }

    /** The first release kept no lock, and its drafts go by the process number. */
    private static boolean isGone(Path folder, Matcher name) {
        if (name.group(3) == null) {
            return ProcessHandle.of(Long.parseLong(name.group(2))).isEmpty();
        }
        try (FileChannel lock = FileChannel.open(folder.resolve(name.group(1) + LOCK), StandardOpenOption.WRITE)) {
            return lock.tryLock() != null;
        } catch (IOException | OverlappingFileLockException e) {
            return e instanceof NoSuchFileException;
        }
    }

    private static void requireRunning() throws IOException {
        if (exiting) {
            throw new IOException("Interrupted");
        }
    }

    private static synchronized void exit() {
        exiting = true;
        CLAIMS.forEach((folder, claim) -> Stream.concat(claim.drafts.stream(), Stream.of(folder.resolve(OWN + LOCK)))
                .forEach(file -> file.toFile().delete()));
    }
}
