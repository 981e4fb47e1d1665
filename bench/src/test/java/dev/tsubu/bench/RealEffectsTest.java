package dev.tsubu.bench;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import dev.tsubu.systems.libgdx.LibGdxLoader;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** Compares with libGDX on other people's effect files, which are not part of the project. */
class RealEffectsTest {
    private static final Path FOLDER = Path.of(System.getProperty("tsubu.effects", "../../shared/libgdx-effects"));

    @Test
    void everyFilePlaysAsItDoesInLibGdx() throws IOException {
        assumeTrue(Files.isDirectory(FOLDER), "It needs a folder of effect files: -Dtsubu.effects=FOLDER");
        List<String> differences = new ArrayList<>();
        try (Stream<Path> all = Files.walk(FOLDER)) {
            List<Path> files = all.filter(Files::isRegularFile)
                    .sorted()
                    .filter(RealEffectsTest::isEffect)
                    .toList();
            assertThat(files).isNotEmpty();
            for (Path file : files) {
                Likeness.differences(
                                Files.readAllBytes(file),
                                new LibGdxLoader().warnings(warning -> {}).load(file))
                        .forEach(line -> differences.add(file.getFileName() + ", " + line));
            }
        }
        differences.forEach(System.out::println);
        assertThat(differences).isEmpty();
    }

    private static boolean isEffect(Path file) {
        try (Stream<String> lines = Files.lines(file, StandardCharsets.ISO_8859_1)) {
            return lines.skip(1)
                    .findFirst()
                    .filter(line -> line.strip().equals("- Delay -"))
                    .isPresent();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
