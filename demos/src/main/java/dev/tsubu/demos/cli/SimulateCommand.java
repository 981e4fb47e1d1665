package dev.tsubu.demos.cli;

import dev.tsubu.demos.output.Trace;
import dev.tsubu.demos.scene.Play;
import dev.tsubu.engine.Simulation;
import java.io.IOException;
import java.nio.file.Path;
import java.util.HexFormat;
import java.util.LinkedHashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import tools.jackson.jr.ob.JSON;

@Command(name = "simulate", description = "Run a scene with no graphics, and print its figures.")
final class SimulateCommand extends Subcommand {
    @Parameters(paramLabel = "SCENE")
    String name;

    @Mixin
    SceneOptions options = new SceneOptions();

    @Option(
            names = "--seconds",
            required = true,
            paramLabel = "S",
            description = "Simulated time; it runs round(S / step) steps.")
    double seconds;

    @Option(
            names = "--fps",
            paramLabel = "F",
            description = "How often the host calls update. It changes no result. Default: 60.")
    double fps = 60;

    @Option(names = "--json", description = "Print the figures as JSON.")
    boolean json;

    @Option(names = "--csv", paramLabel = "FILE", description = "Write every particle at time 0 and after each step.")
    @Nullable
    Path csv;

    @Override
    void run() throws IOException {
        Durations.seconds(seconds);
        Durations.fps(fps);
        try (Play play = options.playExactly(options.scene(name));
                Trace trace = csv == null ? null : new Trace(csv)) {
            Simulation simulation = play.simulation();
            long steps = Math.round(seconds / simulation.stepSeconds());
            StepTimes times = new StepTimes();
            simulation.afterEachStep(() -> {
                if (simulation.steps() > steps / 2) {
                    times.add(simulation.lastStepNanos());
                }
            });
            if (trace != null) {
                trace.record(simulation);
                simulation.afterEachStep(() -> trace.record(simulation));
            }
            double end = steps * simulation.stepSeconds();
            for (long frame = 0; simulation.steps() < steps; frame++) {
                simulation.update(Math.min(1 / fps, Math.max(end - frame / fps, simulation.stepSeconds() / 1000)));
            }
            if (trace != null) {
                trace.finish();
            }
            print(play, times);
        }
    }

    private void print(Play play, StepTimes times) {
        Simulation simulation = play.simulation();
        Map<String, Object> figures = new LinkedHashMap<>();
        figures.put("scene", play.scene().about().name());
        figures.put("steps", simulation.steps());
        figures.put("live", simulation.count());
        figures.put("hash", HexFormat.of().toHexDigits(simulation.hash()));
        figures.put("stepMillis", times.medianMillis());
        figures.put("threads", simulation.threads());
        figures.put("seed", simulation.seed());
        figures.put("vectorWidth", Simulation.vectorWidth());
        if (json) {
            out().println(JSON.std.asString(figures));
        } else {
            figures.forEach((figure, value) -> out().printf("%-12s %s%n", figure, value));
        }
    }
}
