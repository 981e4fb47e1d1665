package dev.tsubu.demos.cli;

import dev.tsubu.demos.draw.Photographer;
import dev.tsubu.demos.scene.Play;
import dev.tsubu.demos.scene.Scene;
import dev.tsubu.demos.scenes.Catalogue;
import dev.tsubu.demos.stress.Findings;
import dev.tsubu.demos.stress.Machine;
import dev.tsubu.demos.stress.Page;
import dev.tsubu.demos.stress.Sample;
import dev.tsubu.demos.stress.Search;
import dev.tsubu.engine.io.PendingFile;
import dev.tsubu.engine.setting.Range;
import dev.tsubu.render.context.Driver;
import dev.tsubu.render.context.GraphicsUnavailableException;
import dev.tsubu.render.context.Offscreen;
import java.io.IOException;
import java.io.PrintWriter;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.BiFunction;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(name = "stress", description = "Find the most particles at which 99 frames in 100 are on time.")
final class StressCommand extends Subcommand {
    /** Those of the search's seconds that go to timing threads, if there is to be a report. */
    private static final double SCALING_SECONDS = 10;

    @Parameters(arity = "0..1", paramLabel = "SCENE", description = "Any that scales. Default: swarm.")
    String name = Catalogue.DEFAULT;

    @Mixin
    SceneOptions options = new SceneOptions();

    @Option(names = "--fps", paramLabel = "F", description = "Frames a second to hold. Default: 60.")
    double fps = 60;

    @Option(names = "--no-render", description = "Time the simulation alone, not drawing at 1280x720 too.")
    boolean noRender;

    @Option(names = "--json", description = "Print the result as JSON, and progress on standard error.")
    boolean json;

    @Option(names = "--csv", paramLabel = "FILE", description = "Write a row for each count.")
    @Nullable
    Path csv;

    @Option(names = "--report", paramLabel = "FILE.html", description = "Write a page with charts.")
    @Nullable
    Path report;

    @Override
    void run() throws IOException {
        new Range(1, 10_000, "").check("--fps", fps);
        if (options.particles != null) {
            throw new IllegalArgumentException("stress chooses the counts itself; leave out --particles");
        }
        Scene scene = options.scene(name);
        // A scene that does not scale is refused here, before anything is opened or printed.
        scene.copy().scaled(1000);
        if (!scene.overrides().isEmpty()) {
            // So is a setting that it lacks. No formula of this need run on the GPU.
            new Play(scene.copy().scaled(1000), options.plugins.loaded()::addSystems).close();
        }
        requireDistinct(name, csv, report);
        try (PendingFile table = csv == null ? null : new PendingFile(csv);
                PendingFile page = report == null ? null : new PendingFile(report);
                Photographer photographer = noRender ? null : openPhotographer();
                Offscreen context = photographer == null ? options.openContext() : null) {
            Findings findings =
                    search(scene, photographer, photographer == null && context == null ? null : Driver.current());
            print(findings);
            if (table != null) {
                table.write(findings.csv().getBytes(StandardCharsets.UTF_8));
                table.commit();
            }
            if (page != null) {
                page.write(Page.of(findings).getBytes(StandardCharsets.UTF_8));
                page.commit();
            }
        }
    }

    private void print(Findings findings) {
        if (!json) {
            findings.details().forEach(out()::println);
        }
        out().println(json ? findings.json() : findings.conclusion());
    }

    private @Nullable Photographer openPhotographer() {
        try {
            return new Photographer(1280, 720, false);
        } catch (GraphicsUnavailableException e) {
            warn(e.getMessage() + ". Timing without drawing");
            return null;
        }
    }

    private Findings search(Scene scene, @Nullable Photographer photographer, @Nullable Driver driver) {
        PrintWriter progress = json ? spec.commandLine().getErr() : out();
        Machine machine =
                Machine.current(options.threadCount(), options.backend.name().toLowerCase(Locale.ROOT), driver);
        machine.lines().forEach(progress::println);
        progress.println(Findings.HEADING);
        long end = System.nanoTime() + (long) (Search.SECONDS * 1e9);
        try (Search search = new Search(
                count -> options.playExactly(scene.copy().scaled(count)),
                fps,
                Search.SECONDS - (report == null ? 0 : SCALING_SECONDS))) {
            BiFunction<Map<Integer, Double>, Boolean, Findings> findings = (byThreads, interrupted) -> new Findings(
                    scene.about().name(), fps, photographer != null, machine, search.samples(), byThreads, interrupted);
            Thread onInterrupt = new Thread(() -> print(findings.apply(Map.of(), true)));
            Runtime.getRuntime().addShutdownHook(onInterrupt);
            try {
                for (int shown = 0; !search.isDone(); ) {
                    search.frame(photographer == null ? play -> 0 : photographer::exposeFully);
                    for (List<Sample> samples = search.samples(); shown < samples.size(); shown++) {
                        progress.println(Findings.line(samples.get(shown)));
                    }
                }
                search.close();
                return findings.apply(
                        report == null
                                ? Map.of()
                                : search.best()
                                        .map(best -> timeThreads(scene, best, end))
                                        .orElse(Map.of()),
                        false);
            } finally {
                Runtime.getRuntime().removeShutdownHook(onInterrupt);
            }
        }
    }

    /** Uses enough particles to be worth sharing, and no more than one thread can fill and time in a few seconds. */
    private Map<Integer, Double> timeThreads(Scene scene, Sample best, long end) {
        int most = options.threadCount();
        double headroom =
                Math.max(1, Runtime.getRuntime().maxMemory() / 4.0 / best.bytesEach() / (double) best.asked());
        long count = Math.max(1, (long) ((double) best.asked()
                * Math.min(headroom, 8 / (most * best.simulation().median()))));
        Map<Integer, Double> millis = new TreeMap<>();
        for (int threads = 1;
                !millis.containsKey(most) && (millis.size() < 2 || System.nanoTime() < end);
                threads = Math.min(most, 2 * threads)) {
            options.threads = threads;
            millis.put(
                    threads,
                    Search.measure(options.playExactly(scene.copy().scaled(count)), count, 60)
                            .simulation()
                            .median());
        }
        return millis;
    }
}
