package dev.tsubu.demos.cli;

import static java.util.Objects.requireNonNull;

import dev.tsubu.demos.file.Plugins;
import dev.tsubu.demos.file.Scenes;
import dev.tsubu.demos.output.Trace;
import dev.tsubu.demos.scene.Play;
import dev.tsubu.demos.scene.Scene;
import dev.tsubu.engine.Device;
import dev.tsubu.engine.Simulation;
import dev.tsubu.engine.Snapshot;
import dev.tsubu.engine.io.PendingFile;
import dev.tsubu.engine.setting.SettingField;
import dev.tsubu.render.context.Offscreen;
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
    @Parameters(arity = "0..1", paramLabel = "SCENE", description = "With --resume it may be left out.")
    @Nullable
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

    @Option(names = "--save", paramLabel = "FILE", description = "Write a snapshot of the end.")
    @Nullable
    Path save;

    @Option(names = "--resume", paramLabel = "FILE", description = "Start from a snapshot, and run --seconds more.")
    @Nullable
    Path resume;

    @Override
    void run() throws IOException {
        Durations.seconds(seconds);
        Durations.fps(fps);
        Snapshot snapshot = resume == null ? null : Snapshot.load(Scenes.existing(resume.toString()));
        String source =
                name != null ? name : snapshot == null ? null : SnapshotNotes.sceneOf(snapshot, requireNonNull(resume));
        if (source == null) {
            throw new IllegalArgumentException("Name a scene; see 'tsubu simulate --help'");
        } else if (name == null && Plugins.isSource(Path.of(source))) {
            throw new IllegalArgumentException(
                    resume + " was saved from " + source + "; name that file, since a snapshot alone runs no code");
        }
        requireDistinct(source, csv, save);
        requireDistinct(source, csv, resume);
        try (Offscreen context = options.openContext();
                Play play = options.playExactly(options.scene(source));
                Trace trace = csv == null ? null : new Trace(csv);
                PendingFile saved = save == null ? null : new PendingFile(save)) {
            if (snapshot != null) {
                restore(play, snapshot);
            }
            Simulation simulation = play.simulation();
            long first = simulation.steps();
            long steps = Math.round(seconds / simulation.stepSeconds());
            StepTimes times = new StepTimes();
            simulation.afterEachStep(() -> {
                long start = System.nanoTime();
                simulation.device().ifPresent(Device::finish);
                if (simulation.steps() - first > steps / 2) {
                    times.add(simulation.lastStepNanos() + System.nanoTime() - start);
                }
            });
            if (trace != null) {
                trace.record(simulation);
                simulation.afterEachStep(() -> trace.record(simulation));
            }
            double end = steps * simulation.stepSeconds();
            for (long frame = 0; simulation.steps() - first < steps; frame++) {
                simulation.update(Math.min(1 / fps, Math.max(end - frame / fps, simulation.stepSeconds() / 1000)));
            }
            if (trace != null) {
                trace.finish();
            }
            if (saved != null) {
                Path file = options.scenes().isFile(source) ? Path.of(source) : null;
                Map<String, String> notes = SnapshotNotes.of(play.scene(), file, requireNonNull(save));
                simulation.snapshot().withNotes(notes).save(saved);
            }
            print(play, times);
        }
    }

    /** The snapshot brings its own parameters, over which those of --set go. */
    private void restore(Play play, Snapshot snapshot) {
        Scene scene = play.scene();
        SnapshotNotes.requireScene(scene, snapshot, requireNonNull(resume));
        if (options.seed != null && options.seed != snapshot.seed()) {
            throw new IllegalArgumentException(resume + " was saved with the seed " + snapshot.seed()
                    + ", and goes on with that; leave out --seed");
        }
        Scene asked = scene.copy();
        play.simulation().restore(snapshot);
        Scene usual = scene.fresh();
        for (SettingField parameter : scene.parameters()) {
            boolean given = options.parameters.keySet().stream()
                            .anyMatch(key -> key.strip().equalsIgnoreCase(parameter.name()))
                    || !asked.agreesWith(usual, parameter.name());
            if (given && !asked.agreesWith(scene, parameter.name())) {
                if (scene.restartsFor(parameter)) {
                    throw new IllegalArgumentException("'" + parameter.name()
                            + "' is part of how the scene starts, so it cannot change on --resume");
                }
                scene.take(asked, parameter.name());
            }
        }
    }

    private void print(Play play, StepTimes times) {
        Simulation simulation = play.simulation();
        Map<String, Object> figures = new LinkedHashMap<>();
        figures.put("scene", play.scene().about().name());
        figures.put("steps", simulation.steps());
        figures.put("live", simulation.count());
        figures.put("hash", HexFormat.of().toHexDigits(simulation.hash()));
        figures.put("particleHash", HexFormat.of().toHexDigits(simulation.particleHash()));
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
