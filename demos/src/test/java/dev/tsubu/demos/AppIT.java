package dev.tsubu.demos;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import dev.tsubu.engine.Simulation;
import java.io.BufferedReader;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Runs the packaged jar as a user does. */
@Timeout(120)
class AppIT {
    @TempDir
    Path folder;

    private final Map<String, String> environment = new HashMap<>();
    private final List<String> options = new ArrayList<>();

    private Process start(String line) throws IOException {
        List<String> command = new ArrayList<>(
                List.of(Path.of(System.getProperty("java.home"), "bin", "java").toString()));
        command.addAll(options);
        command.addAll(
                List.of("-jar", Path.of("target/tsubu.jar").toAbsolutePath().toString()));
        command.addAll(line.isEmpty() ? List.of() : List.of(line.split(" ", -1)));
        ProcessBuilder builder =
                new ProcessBuilder(command).directory(folder.toFile()).redirectErrorStream(true);
        builder.environment().keySet().removeAll(List.of("DISPLAY", "WAYLAND_DISPLAY", "JAVA_TOOL_OPTIONS"));
        builder.environment().putAll(environment);
        return builder.start();
    }

    private List<String> run(String line, int status) throws IOException, InterruptedException {
        Process process = start(line);
        List<String> lines = process.inputReader().lines().toList();
        assertThat(process.waitFor()).as("%s", lines).isEqualTo(status);
        return lines;
    }

    private static void assumeLinux() {
        assumeTrue(System.getProperty("os.name").equals("Linux"), "Only on Linux can the display be taken away");
    }

    @Test
    void theJarIsOnTheFastPathAndPrintsNothingButItsResult() throws Exception {
        assertThat(run("simulate swarm --seconds 0.1 --json", 0))
                .singleElement()
                .asString()
                .contains("\"vectorWidth\":" + Simulation.vectorWidth());
    }

    @Test
    void withNoDisplayItSaysSoAndWritesAPicture() throws Exception {
        assumeLinux();
        Graphics.assumeOpenGl();
        assertThat(run("", 0))
                .satisfiesExactly(
                        line -> assertThat(line).contains("no display"),
                        line -> assertThat(line).endsWith("tsubu-swarm.png"));
        assertThat(folder.resolve("tsubu-swarm.png")).isNotEmptyFile();
    }

    @Test
    void withNoOpenGlItSimulatesAndSaysWhatToInstall() throws Exception {
        assumeLinux();
        options.add("-Dorg.lwjgl.egl.libname=" + folder.resolve("absent.so"));
        assertThat(run("", 0))
                .anyMatch(line -> line.contains("install Mesa"))
                .anyMatch(line -> line.startsWith("hash "));
    }

    @Test
    void withNoFfmpegItSaysSoAndLeavesNothing() throws Exception {
        assumeLinux();
        Graphics.assumeOpenGl();
        environment.put("PATH", folder.toString());
        assertThat(run("render fountain --out a.gif", 1))
                .singleElement()
                .asString()
                .contains("needs ffmpeg");
        assertThat(folder).isEmptyDirectory();
    }

    @ParameterizedTest
    @ValueSource(strings = {"a.mp4", "a-%04d.png"})
    void anInterruptedRecordingLeavesNothing(String name) throws Exception {
        assumeLinux();
        Graphics.assumeOpenGl();
        Graphics.assumeInstalled("ffmpeg");
        Process process = start("render fountain --seconds 9999 --size 64x64 --out " + name);
        while (Arrays.stream(folder.toFile().listFiles()).allMatch(file -> file.length() == 0)) {
            Thread.sleep(20);
        }
        process.destroy();
        assertThat(process.waitFor()).isNotZero();
        assertThat(folder).isEmptyDirectory();
    }

    @Test
    void stressStopsShortOfTheHeapAndWritesItsFiles() throws Exception {
        options.add("-Xmx32m");
        assertThat(run("stress --no-render --fps 5 --csv a.csv --report a.html", 0))
                .anyMatch(line -> line.strip().startsWith("2,000 "))
                .last()
                .asString()
                .startsWith("swarm holds 5 frames a second at ")
                .endsWith("raise the heap with JAVA_OPTS=-Xmx64m.");
        assertThat(folder.resolve("a.csv")).content().contains("\nswarm,2000,");
        assertThat(folder.resolve("a.html")).content().contains("<svg");
    }

    @Test
    void anInterruptedStressTestPrintsWhatItHas() throws Exception {
        assumeLinux();
        Process process = start("stress --no-render --fps 1");
        BufferedReader lines = process.inputReader();
        while (!lines.readLine().endsWith("holds")) {
            assertThat(process.isAlive()).isTrue();
        }
        process.toHandle().destroy();
        assertThat(lines.lines()).anyMatch(line -> line.startsWith("Interrupted. So far, swarm holds"));
    }

    @Test
    void theGpuWithoutComputeShadersIsAClearError() throws Exception {
        assumeLinux();
        Graphics.assumeOpenGl();
        options.add("-Dorg.lwjgl.opengl.maxVersion=4.1");
        assertThat(run("simulate swarm --seconds 1 --backend gpu", 1))
                .singleElement()
                .asString()
                .contains("needs OpenGL 4.3");
    }

    @ParameterizedTest
    @ValueSource(strings = {"tr", "de"})
    void theLocaleChangesNoResult(String language) throws Exception {
        Files.writeString(
                folder.resolve("a.yaml"),
                "tsubu: 1\ngroups: {a: {EMITTER: {rate: 90.5, maxSpeed: 1.5}, LIFE: {}, appearance: {sprite: DISC, blend: ADDITIVE}}}");
        List<String> expected =
                run("simulate a.yaml --seconds 0.5 --csv en.csv", 0).subList(0, 4);
        options.add("-Duser.language=" + language);
        assertThat(run("simulate a.yaml --seconds 0.5 --csv other.csv", 0)).startsWith(expected.toArray(String[]::new));
        assertThat(folder.resolve("other.csv")).hasSameBinaryContentAs(folder.resolve("en.csv"));
    }

    @Test
    void aFullDiskOrAClosedPipeIsAnErrorOfOneLine() throws Exception {
        assumeLinux();
        for (String option : List.of("--csv", "--save")) {
            assertThat(run("simulate fountain --seconds 1 " + option + " /dev/full", 1))
                    .singleElement()
                    .asString()
                    .contains("No space left");
        }
        Process process = start("reference");
        process.getInputStream().close();
        assertThat(process.waitFor()).isEqualTo(1);
    }
}
