package dev.tsubu.demos;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayOutputStream;
import java.io.PrintStream;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import javax.tools.ToolProvider;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Compiles and runs the programs that the README and the docs show. */
class ReadmeTest {
    @TempDir
    Path folder;

    @ParameterizedTest
    @CsvSource({
        "README.md, FirstFountain",
        "README.md, Thermal",
        "docs/gravity.md, HalfAYear",
        "docs/neighbours.md, School",
        "docs/colliders.md, Dig",
        "docs/grids.md, WarmFloor"
    })
    void aProgramPrintsWhatTheReadmeSays(String page, String name) throws Exception {
        Matcher blocks = Pattern.compile("```java\n([^`]*public class " + name + "[^`]*)```[^`]*```text\n([^`]*)```")
                .matcher(Files.readString(Path.of("..", page)));
        assertThat(blocks.find()).isTrue();
        Path source = Files.writeString(folder.resolve(name + ".java"), blocks.group(1));
        assertThat(ToolProvider.getSystemJavaCompiler()
                        .run(
                                null,
                                null,
                                null,
                                "-encoding",
                                "UTF-8",
                                "-proc:none",
                                "-cp",
                                System.getProperty("java.class.path"),
                                source.toString()))
                .isZero();
        ByteArrayOutputStream printed = new ByteArrayOutputStream();
        PrintStream standard = System.out;
        System.setOut(new PrintStream(printed, true, StandardCharsets.UTF_8));
        try (URLClassLoader loader =
                new URLClassLoader(new URL[] {folder.toUri().toURL()})) {
            loader.loadClass(name).getMethod("main", String[].class).invoke(null, (Object) new String[0]);
        } finally {
            System.setOut(standard);
        }
        assertThat(printed.toString(StandardCharsets.UTF_8)).isEqualToNormalizingNewlines(blocks.group(2));
    }
}
