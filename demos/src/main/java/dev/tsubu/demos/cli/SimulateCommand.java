package dev.tsubu.demos.cli;

import static java.util.Objects.requireNonNull;

import dev.tsubu.demos.file.Plugins;
import dev.tsubu.demos.file.Scenes;
import dev.tsubu.demos.output.Figures;
import dev.tsubu.demos.output.Recorder;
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
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Stream;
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

    @Mixin
    SampleOptions samples = new SampleOptions();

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
        samples.check();
        Snapshot snapshot = resume == null ? null : Snapshot.load(Scenes.existing(resume.toString()));
        String source =
                name != null ? name : snapshot == null ? null : SnapshotNotes.sceneOf(snapshot, requireNonNull(resume));
        if (source == null) {
            throw new IllegalArgumentException("Name a scene; see 'tsubu simulate --help'");
        } else if (name == null && Plugins.isSource(Path.of(source))) {
            throw new IllegalArgumentException(
                    resume + " was saved from " + source + "; name that file, since a snapshot alone runs no code");
        }
        requireDistinct(source, samples.csv, samples.measurements, save);
        requireDistinct(source, samples.csv, samples.measurements, resume);
        Map<String, String> earlier = snapshot == null ? Map.of() : SnapshotNotes.overridesOf(snapshot);
        try (Offscreen context = options.openContext();
                Play play = options.playExactly(options.scene(source, earlier));
                Recorder trace = samples.openTrace();
                Recorder clouds = samples.openClouds();
                Recorder log = samples.openLog(play);
                PendingFile saved = save == null ? null : new PendingFile(save)) {
            if (snapshot != null) {
                restore(play, snapshot);
                play.override(path -> !Objects.equals(
                        earlier.get(path), play.scene().overrides().get(path)));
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
            List<Recorder> recorders =
                    Stream.of(trace, clouds, log).filter(Objects::nonNull).toList();
            recorders.forEach(recorder -> samples.sample(simulation, recorder));
            double end = steps * simulation.stepSeconds();
            for (long frame = 0; simulation.steps() - first < steps; frame++) {
                simulation.update(Math.min(1 / fps, Math.max(end - frame / fps, simulation.stepSeconds() / 1000)));
            }
            Map<String, @Nullable Object> measured =
                    Figures.read(play.measurements().all());
            for (Recorder recorder : recorders) {
                recorder.finish();
            }
            if (saved != null) {
                Path file = options.scenes().isFile(source) ? Path.of(source) : null;
                Map<String, String> notes = SnapshotNotes.of(play.scene(), file, requireNonNull(save));
                simulation.snapshot().withNotes(notes).save(saved);
            }
            print(play, times, measured);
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

    private void print(Play play, StepTimes times, Map<String, @Nullable Object> measured) {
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
            figures.put("parameters", Figures.parametersOf(play.scene()));
            figures.put("measurements", measured);
            out().println(JSON.std.with(JSON.Feature.WRITE_NULL_PROPERTIES).asString(figures));
        } else {
            figures.forEach((figure, value) -> out().printf("%-12s %s%n", figure, value));
            measured.forEach((figure, value) -> out().printf("%-12s %s%n", figure, value));
        }
    }
}
