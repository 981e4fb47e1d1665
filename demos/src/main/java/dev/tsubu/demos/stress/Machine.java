package dev.tsubu.demos.stress;

import dev.tsubu.engine.Simulation;
import dev.tsubu.render.context.Driver;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;
import org.apache.commons.lang3.StringUtils;
import org.apache.commons.lang3.SystemUtils;
import org.jspecify.annotations.Nullable;

/** What a result was measured on. */
public record Machine(
        String cpu,
        int threads,
        String jdk,
        int vectorWidth,
        long heapMegabytes,
        String backend,
        @Nullable Driver driver) {
    public static Machine current(int threads, String backend, @Nullable Driver driver) {
        return new Machine(
                processor(),
                threads,
                System.getProperty("java.vm.name") + " " + Runtime.version(),
                Simulation.vectorWidth(),
                Runtime.getRuntime().maxMemory() >> 20,
                backend,
                driver);
    }

    private static String processor() {
        String known = Objects.requireNonNullElse(System.getenv("PROCESSOR_IDENTIFIER"), System.getProperty("os.arch"));
        try (Stream<String> lines = SystemUtils.IS_OS_MAC
                ? new ProcessBuilder("sysctl", "machdep.cpu.brand_string")
                        .start()
                        .inputReader()
                        .lines()
                : Files.lines(Path.of("/proc/cpuinfo"))) {
            return lines.filter(line -> line.startsWith("model name") || line.startsWith("machdep"))
                    .map(line -> StringUtils.substringAfter(line, ':').strip())
                    .findFirst()
                    .orElse(known);
        } catch (IOException e) {
            return known;
        }
    }

    public List<String> lines() {
        return List.of(
                "CPU: " + cpu + ", " + threads + (threads == 1 ? " thread" : " threads"),
                "JDK: " + jdk + ", vectors of " + vectorWidth + ", heap of " + heapMegabytes + " MB",
                "Back end: " + backend,
                "OpenGL: "
                        + (driver == null
                                ? "not used"
                                : driver.renderer()
                                        + (driver.isSoftware()
                                                ? ". This is software: the CPU does the GPU's work, and a real one does far more"
                                                : "")));
    }
}
