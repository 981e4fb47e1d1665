package dev.tsubu.demos.file;

import static java.util.Objects.requireNonNull;

import dev.tsubu.demos.scene.Scene;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javax.lang.model.SourceVersion;
import org.jspecify.annotations.Nullable;

/** Writes the source of a user's first scene. */
public final class Starter {
    /** So that a system can be added to a copy with no hunt for imports. */
    private static final List<String> PACKAGES = List.of(
            "com.artemis",
            "dev.tsubu.demos.scene",
            "dev.tsubu.engine",
            "dev.tsubu.engine.column",
            "dev.tsubu.engine.formula",
            "dev.tsubu.engine.setting",
            "dev.tsubu.systems.collide",
            "dev.tsubu.systems.curve",
            "dev.tsubu.systems.emit",
            "dev.tsubu.systems.force",
            "dev.tsubu.systems.grid",
            "dev.tsubu.systems.life",
            "dev.tsubu.systems.look",
            "dev.tsubu.systems.motion");

    private static final Pattern IMPORT = Pattern.compile("(?m)^(import .*|package .*)\\R");

    private static final String HINT = """

                // Any system in this file runs with the scene. Take the slashes off this one, and save:
                //
                // static class SwaySystem extends FormulaSystem {
                //     SwaySystem() {
                //         super(Phase.FORCES, Aspect.all(Velocity.class));
                //     }
                //
                //     @Override
                //     protected void define(Particle p) {
                //         p.accelerate(p.vec(3, 0, 0).mul(p.time().mul(2).sin()));
                //     }
                // }
            }
            """;

    private Starter() {}

    /** Returns a scene of this name: a copy of a built-in one or, for null, a small one with a system of its own. */
    public static String source(String name, @Nullable Scene from) throws IOException {
        if (!SourceVersion.isName(name) || name.contains(".")) {
            throw new IllegalArgumentException(
                    "'" + name + "' cannot be the name of a Java class; use letters and digits, as in MyScene");
        }
        String original = from == null ? "NewScene" : from.getClass().getSimpleName();
        String text = from == null ? read(Starter.class, "NewScene.java.txt") : withHelpers(from.getClass());
        // In a copy every field is saved, as in any class of a user's.
        text = text.replaceAll("(?m)^( *@Stored\\(.*|import .*\\.Stored;)\\R", "");
        String code = text.replaceAll("(?s)/\\*.*?\\*/|//[^\n]*|\"[^\"\n]*\"", "");
        if (!name.equals(original)
                && (Pattern.compile("(?<![\\w.])" + Pattern.quote(name) + "\\b")
                                .matcher(code)
                                .find()
                        || List.of("Aspect", "Phase", "Particle", "Object", "String", "Override")
                                .contains(name))) {
            throw new IllegalArgumentException("The scene uses a class that is already named " + name
                    + "; choose another name, such as My" + name);
        }
        Stream<String> own = IMPORT.matcher(text)
                .results()
                .map(line -> line.group(1))
                .filter(line ->
                        line.startsWith("import") && !PACKAGES.contains(line.replaceAll("import |\\.\\w+;", "")));
        String imports = Stream.concat(own, PACKAGES.stream().map(place -> "import " + place + ".*;"))
                .distinct()
                .sorted()
                .collect(Collectors.joining("\n", "", "\n\n"));
        String body = IMPORT.matcher(text)
                .replaceAll("")
                .strip()
                .replaceAll("(?<![\\w.])" + original + "\\b", Matcher.quoteReplacement(name))
                .replaceFirst("name = \"[^\"]*\"", Matcher.quoteReplacement("name = \"" + name + "\""))
                .replaceFirst("\\s*topic = About\\.Topic\\.\\w+,", "");
        return imports
                + (from == null ? body + "\n" : (body + "\n").replaceFirst("(?m)^}\n", Matcher.quoteReplacement(HINT)));
    }

    /** A scene's rules may be in a file of their own, named after it. */
    private static String withHelpers(Class<?> scene) throws IOException {
        String rules = scene.getSimpleName() + "Rules.java";
        return read(scene, scene.getSimpleName() + ".java")
                + (scene.getResource(rules) == null ? "" : read(scene, rules));
    }

    private static String read(Class<?> beside, String name) throws IOException {
        try (InputStream in = requireNonNull(beside.getResourceAsStream(name), name)) {
            return new String(in.readAllBytes(), StandardCharsets.UTF_8).replace("\r\n", "\n");
        }
    }
}
