package dev.tsubu.demos.file;

import dev.tsubu.demos.scene.Scene;
import dev.tsubu.demos.scenes.Catalogue;
import dev.tsubu.systems.libgdx.LibGdxLoader;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.function.Consumer;

/** Finds the scene that a command line names. */
public final class Scenes {
    private Scenes() {}

    /** Opens a built-in scene or, failing that, a file. */
    public static Scene open(String name, Consumer<String> warnings) {
        Path file = Path.of(name);
        boolean builtIn =
                Catalogue.all().stream().anyMatch(scene -> scene.about().name().equalsIgnoreCase(name));
        if (builtIn || (!Files.exists(file) && name.matches("[\\w-]*"))) {
            return Catalogue.named(name);
        } else if (!Files.exists(file) || Files.isDirectory(file)) {
            throw new IllegalArgumentException(
                    Files.exists(file) ? name + " is a folder; name a file in it" : "There is no file " + name);
        }
        try {
            return new EffectScene(
                    String.valueOf(file.getFileName()),
                    new LibGdxLoader().warnings(warnings).load(file));
        } catch (IOException e) {
            throw new IllegalArgumentException("Cannot read " + name + ": " + e, e);
        }
    }
}
