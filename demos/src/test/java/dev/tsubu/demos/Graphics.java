package dev.tsubu.demos;

import static org.junit.jupiter.api.Assumptions.abort;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import dev.tsubu.render.context.GraphicsUnavailableException;
import dev.tsubu.render.context.Offscreen;
import java.io.File;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;

/** Skips, with a reason, the tests that need what this machine lacks. */
public final class Graphics {
    private Graphics() {}

    public static void assumeOpenGl() {
        try {
            Offscreen.open().close();
        } catch (GraphicsUnavailableException e) {
            abort(e.getMessage());
        }
    }

    /** These tests move the pointer and type, which they must not do on someone's own desktop. */
    public static void assumeVirtualDisplay() {
        assumeTrue(
                System.getenv().getOrDefault("XAUTHORITY", "").contains("xvfb-run"),
                "It needs a virtual display: xvfb-run mvn verify");
        assumeInstalled("xdotool");
    }

    public static void assumeInstalled(String program) {
        assumeTrue(
                Arrays.stream(System.getenv("PATH").split(File.pathSeparator, -1))
                        .anyMatch(folder -> Files.isExecutable(Path.of(folder, program))),
                "It needs " + program);
    }
}
