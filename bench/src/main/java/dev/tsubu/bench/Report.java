package dev.tsubu.bench;

import static java.util.Objects.requireNonNull;

import dev.tsubu.engine.setting.Range;
import java.util.Collection;
import java.util.HashMap;
import java.util.Locale;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.openjdk.jmh.profile.GCProfiler;
import org.openjdk.jmh.results.Result;
import org.openjdk.jmh.results.RunResult;
import org.openjdk.jmh.runner.NoBenchmarksException;
import org.openjdk.jmh.runner.Runner;
import org.openjdk.jmh.runner.RunnerException;
import org.openjdk.jmh.runner.format.OutputFormatFactory;
import org.openjdk.jmh.runner.options.Options;
import org.openjdk.jmh.runner.options.OptionsBuilder;
import org.openjdk.jmh.runner.options.VerboseMode;

/** Runs the benchmarks that match a pattern, with JMH's log on standard error, and prints the tables in Markdown. */
public final class Report {
    private static final String GARBAGE = "gc.alloc.rate.norm";

    private Report() {}

    public static void main(String[] arguments) throws RunnerException {
        String pattern = arguments.length == 0 ? ".*" : arguments[0];
        Options options = new OptionsBuilder()
                .include("(?i)" + pattern.replace("neighbours", "neighbour"))
                .addProfiler(Figures.class)
                .addProfiler(GCProfiler.class)
                .shouldFailOnError(true)
                .build();
        Collection<RunResult> results;
        try {
            results =
                    new Runner(options, OutputFormatFactory.createFormatInstance(System.err, VerboseMode.NORMAL)).run();
        } catch (NoBenchmarksException e) {
            System.err.println(
                    "No benchmark matches '" + pattern
                            + "'; try swarm, fountain, start, matter, gravity, neighbours, level, effect, draw, snapshot, gpu, load or app");
            System.exit(2);
            return;
        }
        Map<String, Double> millis = new HashMap<>();
        System.out.println(
                "| Benchmark (particles, threads) | ms a step | Garbage, bytes a step | Other figures |\n|---|--:|--:|---|");
        for (RunResult result : results) {
            // The median, since a noisy neighbour spoils single iterations.
            double median = result.getPrimaryResult().getStatistics().getPercentile(50);
            millis.put(name(result), median);
            Result<?> garbage = requireNonNull(result.getSecondaryResults().get(GARBAGE));
            System.out.printf(
                    Locale.ROOT,
                    "| %s | %.4g | %.0f | %s |%n",
                    name(result),
                    median,
                    garbage.getStatistics().getPercentile(50),
                    figures(result));
        }
        System.out.println("\n| Tsubu | Against | Ratio | Target | |\n|---|---|--:|--:|---|");
        Comparison.ALL.forEach(comparison -> comparison.line(millis).ifPresent(System.out::println));
    }

    private static String name(RunResult result) {
        String method = result.getParams()
                .getBenchmark()
                .substring(Report.class.getPackageName().length() + 1)
                .replace("Benchmark", "");
        return Stream.concat(
                        Stream.of(method),
                        result.getParams().getParamsKeys().stream().map(result.getParams()::getParam))
                .collect(Collectors.joining(" "));
    }

    private static String figures(RunResult result) {
        return result.getSecondaryResults().entrySet().stream()
                .filter(figure -> !figure.getKey().startsWith("gc."))
                .map(figure -> figure.getKey() + " "
                        + Range.format(Math.rint(figure.getValue().getScore() * 100) / 100))
                .collect(Collectors.joining(", "));
    }
}
