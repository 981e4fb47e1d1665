package dev.tsubu.bench;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.awt.image.BufferedImage;
import java.io.File;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;

/** Runs the programs in the examples folder, each in a JVM of its own. */
@Timeout(60)
class ExamplesTest {
    @TempDir
    Path folder;

    Path examples() {
        return Path.of("../examples");
    }

    String classPath() {
        return System.getProperty("java.class.path");
    }

    String run(String... arguments) throws IOException, InterruptedException {
        List<String> command = new ArrayList<>(
                List.of(Path.of(System.getProperty("java.home"), "bin", "java").toString(), "-cp", classPath()));
        command.addAll(List.of(arguments));
        Process process = new ProcessBuilder(command)
                .directory(examples().toFile())
                .redirectErrorStream(true)
                .start();
        String output = process.inputReader().lines().collect(Collectors.joining("\n"));
        assertThat(process.waitFor()).as(output).isZero();
        return output;
    }

    private static void assumeDisplay() {
        assumeTrue(System.getenv("DISPLAY") != null, "It needs an X display: xvfb-run mvn verify");
    }

    @Test
    void theGrenadeFallsForTwoSecondsAndBursts() throws Exception {
        assertThat(run("examples.NoGraphics")).contains("200 fragments, all gone after 2.5 s");
    }

    @Test
    void box2dGainsTheMomentumThatTheWaterLosesAndTurnsAwayFromTheJet() throws Exception {
        assertThat(run("examples.WithBox2d"))
                .containsPattern("lost (1\\d\\.\\d\\d) kg m/s and the crate gained \\1\\. It spins at -");
    }

    @Test
    void plainLwjglDrawsInOneCall() throws Exception {
        assumeDisplay();
        assertThat(run("examples.PlainLwjgl", "60")).contains("Draw calls: 1; GL error: 0");
    }

    @Test
    void libGdxDrawsBehindAndInFrontOfOurs() throws Exception {
        assumeDisplay();
        File png = folder.resolve("frame.png").toFile();
        run("examples.InLibGdx", png.toString());
        BufferedImage picture = ImageIO.read(png);
        assertThat(picture.getRGB(220, 100) & 0xffffff).as("the wall").isEqualTo(0x001933);
        assertThat((picture.getRGB(320, 218) >> 16) & 0xff).as("the flame").isGreaterThan(200);
        assertThat(picture.getRGB(320, 195) & 0xffffff).as("the railing").isEqualTo(0x006666);
    }
}
