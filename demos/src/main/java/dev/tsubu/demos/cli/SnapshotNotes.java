package dev.tsubu.demos.cli;

import static java.util.Objects.requireNonNull;

import dev.tsubu.demos.scene.Scene;
import dev.tsubu.engine.Snapshot;
import java.nio.file.Path;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** How a snapshot says which scene it is of. A scene's file is noted relative to it, so the two can be moved together. */
final class SnapshotNotes {
    private static final String SCENE = "scene";
    private static final String SOURCE = "source";

    private SnapshotNotes() {}

    /** Returns the notes for a snapshot that goes in {@code file}. A scene that has a name has no {@code source}. */
    static Map<String, String> of(Scene scene, @Nullable Path source, Path file) {
        if (source == null) {
            return Map.of(SCENE, scene.about().name());
        }
        Path folder = requireNonNull(file.toAbsolutePath().normalize().getParent());
        Path relative = folder.relativize(source.toAbsolutePath().normalize());
        return Map.of(SCENE, scene.about().name(), SOURCE, relative.toString());
    }

    /** Returns the scene of a snapshot from {@code file}, as a command line would name it. */
    static @Nullable String sceneOf(Snapshot snapshot, Path file) {
        String source = snapshot.notes().get(SOURCE);
        return source == null
                ? snapshot.notes().get(SCENE)
                : file.toAbsolutePath().resolveSibling(source).normalize().toString();
    }

    /** Throws if the snapshot is of another scene. */
    static void requireScene(Scene scene, Snapshot snapshot, Path file) {
        String name = scene.about().name();
        String savedFrom = snapshot.notes().getOrDefault(SCENE, name);
        if (!savedFrom.equals(name)) {
            throw new IllegalArgumentException(file + " is a snapshot of '" + savedFrom + "', not of '" + name + "'");
        }
    }
}
