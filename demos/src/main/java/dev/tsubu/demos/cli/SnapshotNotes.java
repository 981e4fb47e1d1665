package dev.tsubu.demos.cli;

import static java.util.Objects.requireNonNull;

import dev.tsubu.demos.scene.Scene;
import dev.tsubu.engine.Snapshot;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.Locale;
import java.util.Map;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/** How a snapshot says which scene it is of. A scene's file is noted relative to it, so the two can be moved together. */
final class SnapshotNotes {
    private static final String SCENE = "scene";
    private static final String SOURCE = "source";

    /** Starts the key of an override, which goes on with its place in the order and its path. */
    private static final String OVERRIDE = "set ";

    private SnapshotNotes() {}

    /** Returns the notes for a snapshot that goes in {@code file}. A scene that has a name has no {@code source}. */
    static Map<String, String> of(Scene scene, @Nullable Path source, Path file) {
        Map<String, String> notes = new HashMap<>();
        scene.overrides()
                .forEach((path, value) ->
                        notes.put(String.format(Locale.ROOT, "%s%06d %s", OVERRIDE, notes.size(), path), value));
        notes.put(SCENE, scene.about().name());
        if (source != null) {
            Path folder = requireNonNull(file.toAbsolutePath().normalize().getParent());
            notes.put(
                    SOURCE,
                    folder.relativize(source.toAbsolutePath().normalize()).toString());
        }
        return notes;
    }

    /** Returns the overrides that were in force when a snapshot was saved, in their order. */
    static Map<String, String> overridesOf(Snapshot snapshot) {
        Map<String, String> overrides = new LinkedHashMap<>();
        new TreeMap<>(snapshot.notes()).forEach((key, value) -> {
            if (key.startsWith(OVERRIDE)) {
                overrides.put(key.substring(key.indexOf(' ', OVERRIDE.length()) + 1), value);
            }
        });
        return overrides;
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
