package dev.tsubu.demos.file;

import com.artemis.BaseSystem;
import com.artemis.Component;
import dev.tsubu.demos.scene.Make;
import dev.tsubu.demos.scene.Scene;
import dev.tsubu.engine.SimulationBuilder;
import dev.tsubu.systems.file.Vocabulary;
import java.io.IOException;
import java.lang.reflect.Modifier;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.ServiceConfigurationError;
import java.util.ServiceLoader;
import java.util.stream.Stream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipException;
import java.util.zip.ZipFile;

/**
 * The scenes, systems and components that users add. A jar lists its scenes and systems as services of {@link Scene} and
 * {@link BaseSystem}; a Java file adds all that it has. The public components of either can be named in scene files.
 */
public final class Plugins {
    final List<Path> jars;
    final ClassLoader loader;

    private final List<Class<?>> classes = new ArrayList<>();

    public Plugins(List<Path> files) throws IOException {
        for (Path file : files) {
            if (!Files.isRegularFile(file)) {
                throw new IllegalArgumentException("There is no plugin file " + file);
            }
        }
        jars = files.stream().filter(file -> !isSource(file)).toList();
        List<URL> places = new ArrayList<>();
        for (Path jar : jars) {
            places.add(jar.toUri().toURL());
        }
        loader = new URLClassLoader(places.toArray(URL[]::new), Plugins.class.getClassLoader());
        for (Path file : files) {
            classes.addAll(isSource(file) ? SourceFile.compile(file, jars, loader) : componentsIn(file));
        }
        try {
            Stream.of(Scene.class, BaseSystem.class)
                    .flatMap(service -> ServiceLoader.load(service, loader).stream())
                    .forEach(provider -> classes.add(provider.type()));
        } catch (ServiceConfigurationError | LinkageError e) {
            throw new IllegalArgumentException("A plugin did not load: " + e.getMessage(), e);
        }
    }

    public static boolean isSource(Path file) {
        return file.toString().toLowerCase(Locale.ROOT).endsWith(".java");
    }

    private List<Class<?>> componentsIn(Path jar) throws IOException {
        try (ZipFile zip = new ZipFile(jar.toFile())) {
            return zip.stream()
                    .map(ZipEntry::getName)
                    .filter(name -> name.endsWith(".class"))
                    .flatMap(name -> load(name.replaceFirst("\\.class$", "").replace('/', '.')).stream())
                    .filter(Component.class::isAssignableFrom)
                    .toList();
        } catch (ZipException e) {
            throw new IllegalArgumentException(jar + " is not a jar or a Java file", e);
        }
    }

    /** A jar may bundle classes that cannot load here, and that nothing will use. */
    private Optional<Class<?>> load(String name) {
        try {
            return Optional.<Class<?>>of(Class.forName(name, false, loader))
                    .filter(type -> loader.equals(type.getClassLoader()));
        } catch (ClassNotFoundException | LinkageError e) {
            return Optional.empty();
        }
    }

    /** Returns those of the classes that are of this kind and can be made with no arguments. */
    static <T> List<Class<? extends T>> ofKind(List<Class<?>> all, Class<T> kind) {
        return all.stream()
                .filter(type -> kind.isAssignableFrom(type)
                        && !Modifier.isAbstract(type.getModifiers())
                        && Arrays.stream(type.getDeclaredConstructors())
                                .anyMatch(constructor -> constructor.getParameterCount() == 0))
                .distinct()
                .<Class<? extends T>>map(type -> type.asSubclass(kind))
                .toList();
    }

    List<Scene> scenes() {
        return ofKind(classes, Scene.class).stream()
                .<Scene>map(Make::instanceOf)
                .toList();
    }

    public Vocabulary vocabulary() {
        return Vocabulary.STANDARD.with(ofKind(classes, Component.class).stream()
                .filter(type -> Modifier.isPublic(type.getModifiers()))
                .toList());
    }

    /** Adds a new instance of each of their systems, unless the scene has brought its own. */
    public void addSystems(SimulationBuilder builder) {
        Make.missingSystems(builder, ofKind(classes, BaseSystem.class));
    }
}
