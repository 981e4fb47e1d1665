package dev.tsubu.bench;

import static org.assertj.core.api.Assertions.assertThat;

import dev.tsubu.demos.file.Plugins;
import dev.tsubu.demos.file.Scenes;
import dev.tsubu.demos.scene.Make;
import dev.tsubu.demos.scene.Play;
import dev.tsubu.demos.scene.Scene;
import dev.tsubu.engine.Group;
import java.io.ByteArrayOutputStream;
import java.io.File;
import java.io.IOException;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.charset.StandardCharsets;
import java.nio.file.FileSystem;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javax.tools.ToolProvider;
import org.joml.Vector3f;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Compiles and runs the programs that the first release showed its users: its examples, and all that follows. */
class ReleasedProgramsTest extends ExamplesTest {
    @TempDir
    static Path release;

    @BeforeAll
    static void unpackAndCompile() throws IOException {
        try (FileSystem archive =
                        FileSystems.newFileSystem(Path.of("src/test/resources/release-c237f39-programs.zip"));
                Stream<Path> entries = Files.walk(archive.getPath("/"))) {
            for (Path entry : entries.filter(Files::isRegularFile).toList()) {
                Path copy = release.resolve(entry.toString().substring(1));
                Files.createDirectories(copy.getParent());
                Files.copy(entry, copy);
            }
        }
        List<String> readme = blocks("README.md", "java");
        Files.writeString(release.resolve("FirstFountain.java"), readme.get(0));
        Files.writeString(release.resolve("Thermal.java"), readme.get(1));
        Files.writeString(release.resolve("Lessons.java"), lessons());

        ByteArrayOutputStream errors = new ByteArrayOutputStream();
        Stream<String> options = Stream.of(
                "-encoding",
                "UTF-8",
                "-proc:none",
                "-cp",
                System.getProperty("java.class.path"),
                "-d",
                release.resolve("recompiled").toString());
        String[] arguments = Stream.concat(options, files("", ".java").stream().map(Path::toString))
                .toArray(String[]::new);
        assertThat(ToolProvider.getSystemJavaCompiler().run(null, null, errors, arguments))
                .as(() -> errors.toString(StandardCharsets.UTF_8))
                .isZero();
    }

    private static List<Path> files(String folder, String ending) throws IOException {
        try (Stream<Path> all = Files.walk(release.resolve(folder))) {
            return all.filter(file -> file.toString().endsWith(ending)).sorted().toList();
        }
    }

    private static List<String> blocks(String page, String language) throws IOException {
        return Pattern.compile("```" + language + "\n([^`]*)```")
                .matcher(Files.readString(release.resolve(page)))
                .results()
                .map(block -> block.group(1))
                .toList();
    }

    /** Each lesson has some classes for the starter scene, and a line for the end of its build. */
    private static String lessons() throws IOException {
        List<String> blocks = blocks("write-a-system.md", "java");
        String lines = blocks.get(1) + blocks.get(3) + blocks.get(5);
        String classes = blocks.get(0) + blocks.get(2) + blocks.get(4);
        return Files.readString(release.resolve("Mine.java"))
                .replace("Mine", "Lessons")
                .replaceFirst("\\s*}\\s*}\\s*$", Matcher.quoteReplacement("\n" + lines + "}\n" + classes + "}"));
    }

    @Override
    Path examples() {
        return release.resolve("examples");
    }

    @Override
    String classPath() {
        return release.resolve("recompiled") + File.pathSeparator + super.classPath();
    }

    @Test
    void theReadmesProgramsPrintWhatItSaid() throws Exception {
        List<String> printed = blocks("README.md", "text");
        assertThat(run("FirstFountain")).contains(printed.get(0).strip());
        assertThat(run("Thermal")).contains(printed.get(1).strip());
    }

    @ParameterizedTest
    @ValueSource(strings = {"../Lessons.java", "flag.yaml", "fountain.yaml", "sparklers.yaml", "assets/torch.p"})
    void theTutorialAndTheExampleFilesRun(String file) throws IOException {
        assertRuns(new Scenes(new Plugins(List.of()), warning -> {})
                .open(examples().resolve(file).toString()));
    }

    /** The classes are those that were compiled against the release, as a plugin's are. */
    @ParameterizedTest
    @ValueSource(strings = {"classes", "recompiled"})
    void aCopyOfEachSceneRuns(String folder) throws Exception {
        List<Path> scenes = files("scenes", ".java");
        assertThat(scenes).hasSize(33);
        try (URLClassLoader loader =
                new URLClassLoader(new URL[] {release.resolve(folder).toUri().toURL()})) {
            for (Path source : scenes) {
                String name = source.getFileName().toString().replace(".java", "");
                assertRuns(Make.instanceOf(loader.loadClass(name).asSubclass(Scene.class)));
            }
        }
    }

    private static void assertRuns(Scene scene) {
        try (Play play = new Play(scene.scales() ? scene.scaled(200) : scene)) {
            play.simulation().run(0.6);
            play.simulation().restore(play.simulation().snapshot());
            play.simulation().run(0.6);
            assertThat(play.simulation().count()).as(scene.about().name()).isPositive();
            for (Group group : play.simulation().groups()) {
                assertThat(IntStream.range(0, group.count()))
                        .allMatch(row -> group.position(row, new Vector3f()).isFinite());
            }
        }
    }
}
