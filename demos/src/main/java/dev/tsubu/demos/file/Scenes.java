package dev.tsubu.demos.file;

import com.artemis.BaseSystem;
import dev.tsubu.demos.scene.Make;
import dev.tsubu.demos.scene.Scene;
import dev.tsubu.demos.scenes.Catalogue;
import dev.tsubu.systems.emit.Effect;
import dev.tsubu.systems.file.SceneFile;
import dev.tsubu.systems.libgdx.LibGdxLoader;
import java.io.IOException;
import java.lang.reflect.Modifier;
import java.nio.file.AccessDeniedException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.function.Consumer;
import java.util.stream.Stream;

/** Finds the scene that a command line names: a built-in one, a plugin's, or a file. */
public final class Scenes {
    private final Plugins plugins;
    private final Consumer<String> warnings;

    public Scenes(Plugins plugins, Consumer<String> warnings) {
        this.plugins = plugins;
        this.warnings = warnings;
    }

    /** Makes one of each that has a name. */
    public List<Scene> all() {
        return Stream.concat(Catalogue.all().stream(), plugins.scenes().stream())
                .toList();
    }

    /** Whether this is taken as a file's name. */
    public boolean isFile(String name) {
        return all().stream().noneMatch(scene -> scene.about().name().equalsIgnoreCase(name))
                && (Files.exists(Path.of(name)) || !name.matches("[\\w-]*"));
    }

    /** A file is a Java scene or a scene file if its extension says so, and otherwise a libGDX effect. */
    public Scene open(String name) {
        if (!isFile(name)) {
            return Catalogue.named(name, all());
        }
        Path file = existing(name);
        String shown = String.valueOf(file.getFileName());
        try {
            if (Plugins.isSource(file)) {
                return sceneIn(file);
            }
            return shown.matches("(?i).*\\.(ya?ml|json)")
                    ? FileScene.of(shown, SceneFile.load(file, plugins.vocabulary()))
                    : new EffectScene(shown, effect(name));
        } catch (IOException e) {
            throw unreadable(name, e);
        }
    }

    public Effect effect(String name) {
        try {
            return new LibGdxLoader().warnings(warnings).load(existing(name));
        } catch (IOException e) {
            throw unreadable(name, e);
        }
    }

    /** Returns the path of a file that is there, and otherwise says what is. */
    public static Path existing(String name) {
        Path file = Path.of(name);
        if (!Files.exists(file) || Files.isDirectory(file)) {
            throw new IllegalArgumentException(
                    Files.exists(file) ? name + " is a folder; name a file in it" : "There is no file " + name);
        }
        return file;
    }

    private static IllegalArgumentException unreadable(String name, IOException cause) {
        return new IllegalArgumentException(
                "Cannot read " + name + ": " + (cause instanceof AccessDeniedException ? "no permission for " : "")
                        + cause.getMessage(),
                cause);
    }

    private Scene sceneIn(Path file) throws IOException {
        List<Class<?>> classes = SourceFile.compile(file, plugins.jars, plugins.loader);
        List<Class<? extends Scene>> scenes = Plugins.ofKind(classes, Scene.class);
        if (scenes.size() != 1) {
            throw new IllegalArgumentException(
                    file + " must have one class that extends Scene and has a constructor with no arguments, but has "
                            + scenes.size());
        }
        Scene scene = Make.instanceOf(scenes.get(0));
        scene.bring(classes.stream()
                .filter(type -> BaseSystem.class.isAssignableFrom(type)
                        && !Modifier.isAbstract(type.getModifiers())
                        && !type.isAnonymousClass())
                .<Class<? extends BaseSystem>>map(type -> type.asSubclass(BaseSystem.class))
                .toList());
        return scene;
    }
}
