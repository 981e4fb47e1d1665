package dev.tsubu.demos.cli;

import dev.tsubu.demos.output.MeasurementLog;
import dev.tsubu.demos.output.PlySequence;
import dev.tsubu.demos.output.Recorder;
import dev.tsubu.demos.output.Trace;
import dev.tsubu.demos.scene.Play;
import dev.tsubu.engine.Simulation;
import dev.tsubu.engine.setting.Range;
import dev.tsubu.systems.measure.Measurement;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** The options that write samples of a run to files. */
final class SampleOptions {
    @Option(names = "--csv", paramLabel = "FILE", description = "Write every particle at time 0 and after each step.")
    @Nullable
    Path csv;

    @Option(
            names = "--columns",
            paramLabel = "NAME",
            split = ",",
            description = "Add these columns to --csv, such as age or temperature.")
    List<String> columns = new ArrayList<>();

    @Option(
            names = "--ply",
            paramLabel = "PATTERN",
            description =
                    "Write a binary PLY point cloud with all columns for each sample, named as in dust-%%04d.ply.")
    @Nullable
    Path ply;

    @Option(names = "--measurements", paramLabel = "FILE", description = "Write the scene's measurements as CSV.")
    @Nullable
    Path measurements;

    @Option(
            names = "--every",
            paramLabel = "S",
            description = "Simulated seconds between samples, to the nearest step. Default: one step.")
    @Nullable
    Double every;

    void check() {
        if (csv == null && !columns.isEmpty()) {
            throw new IllegalArgumentException("--columns chooses what --csv writes; give --csv FILE too");
        } else if (every != null) {
            new Range(1e-9, 1e6, "s").check("--every", every);
            if (csv == null && ply == null && measurements == null) {
                throw new IllegalArgumentException("--every needs --csv, --ply or --measurements");
            }
        }
    }

    @Nullable
    Recorder openTrace() throws IOException {
        return csv == null ? null : new Trace(csv, columns);
    }

    @Nullable
    Recorder openClouds() {
        return ply == null ? null : new PlySequence(ply);
    }

    @Nullable
    Recorder openLog(Play play) throws IOException {
        List<Measurement> all = play.measurements().all();
        if (measurements != null && all.isEmpty()) {
            throw new IllegalArgumentException("The scene '"
                    + play.scene().about().name() + "' has no measurements; a scene adds them in its measure method");
        }
        return measurements == null ? null : new MeasurementLog(measurements, all);
    }

    /** Samples now, and then at whole intervals from time 0, so that a resumed run keeps the beat of the first. */
    void sample(Simulation simulation, Recorder recorder) {
        long steps = every == null ? 1 : Math.max(1, Math.round(every / simulation.stepSeconds()));
        recorder.record(simulation);
        simulation.afterEachStep(() -> {
            if (simulation.steps() % steps == 0) {
                recorder.record(simulation);
            }
        });
    }
}
