package dev.tsubu.bench;

import java.io.File;
import java.io.IOException;
import java.lang.management.ManagementFactory;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.DoubleSummaryStatistics;
import java.util.List;
import java.util.Locale;
import java.util.concurrent.Callable;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** Times scenes on the release and on the working tree, in JVMs that take turns, so that both meet the same noise. */
@Command(
        name = "bench/run scene",
        description = "Time scenes on the release and on the working tree.",
        mixinStandardHelpOptions = true,
        showDefaultValues = true)
public final class AgainstRelease implements Callable<Integer> {
    // What SceneTimer prints.
    private static final int MEDIAN = 0;
    private static final int MEAN = 1;
    private static final int WORST = 2;
    private static final int COUNT = 3;

    @Parameters(arity = "1..*", paramLabel = "SCENE", description = "A built-in scene, or any file that the app runs.")
    List<String> scenes = List.of();

    @Option(names = "--particles", description = "Scale the scene to so many; 0 leaves it as it is.")
    long particles;

    @Option(names = "--threads", description = "Threads on both sides.")
    int threads = 2;

    @Option(names = "--from", description = "The simulated second at which timing starts.")
    double from = 2;

    @Option(names = "--to", description = "The simulated second at which it ends.")
    double to = 4;

    @Option(names = "--forks", description = "JVMs for each side.")
    int forks = 3;

    @Option(names = "--set", paramLabel = "NAME=VALUE", description = "Set a parameter of the scene.")
    List<String> parameters = new ArrayList<>();

    public static void main(String[] arguments) {
        System.exit(new CommandLine(new AgainstRelease()).execute(arguments));
    }

    @Override
    public Integer call() throws IOException, InterruptedException {
        if (!(forks > 0 && from >= 0 && to > from)) {
            System.err.println("--forks must be at least 1, and --to later than --from");
            return 2;
        }
        System.out.println("| Scene | Particles | Release: median, mean, worst ms | Now | Release over now, by mean"
                + " (least to most) |\n|---|--:|--:|--:|--:|");
        for (String scene : scenes) {
            List<double[]> release = new ArrayList<>();
            List<double[]> now = new ArrayList<>();
            for (int fork = 0; fork < forks; fork++) {
                double[] before = time(System.getProperty("tsubu.release"), scene);
                double[] after = time(System.getProperty("tsubu.root"), scene);
                if (before == null || after == null) {
                    System.err.println(scene + " does not run on the " + (after == null ? "working tree" : "release"));
                    return 1;
                }
                release.add(before);
                now.add(after);
            }
            print(scene, release, now);
        }
        return 0;
    }

    private double @Nullable [] time(String tree, String scene) throws IOException, InterruptedException {
        Path timer = Path.of(System.getProperty("tsubu.root"), "bench/target/unchecked-classes");
        List<String> command = new ArrayList<>(
                List.of(Path.of(System.getProperty("java.home"), "bin", "java").toString(), "-Xms4g", "-Xmx4g"));
        command.addAll(ManagementFactory.getRuntimeMXBean().getInputArguments());
        command.addAll(List.of(
                "--add-modules=jdk.incubator.vector",
                "-cp",
                Path.of(tree, "demos/target/tsubu.jar") + File.pathSeparator + timer,
                SceneTimer.class.getName(),
                scene));
        List.<Object>of(particles, threads, from, to).forEach(number -> command.add(number.toString()));
        command.addAll(parameters);
        Process fork = new ProcessBuilder(command)
                .redirectError(ProcessBuilder.Redirect.INHERIT)
                .start();
        List<String> lines = fork.inputReader().lines().toList();
        return fork.waitFor() != 0
                ? null
                : Arrays.stream(lines.get(lines.size() - 1).split(" ", -1))
                        .mapToDouble(Double::parseDouble)
                        .toArray();
    }

    private void print(String scene, List<double[]> release, List<double[]> now) {
        DoubleSummaryStatistics ratios = IntStream.range(0, forks)
                .mapToDouble(fork -> release.get(fork)[MEAN] / now.get(fork)[MEAN])
                .summaryStatistics();
        System.out.printf(
                Locale.ROOT,
                "| %s | %,.0f | %s | %s | %.2f (%.2f to %.2f) |%n",
                scene,
                middle(now, COUNT),
                times(release),
                times(now),
                middle(release, MEAN) / middle(now, MEAN),
                ratios.getMin(),
                ratios.getMax());
    }

    private static String times(List<double[]> results) {
        return String.format(
                Locale.ROOT,
                "%.3g, %.3g, %.3g",
                middle(results, MEDIAN),
                middle(results, MEAN),
                middle(results, WORST));
    }

    /** Returns the median of one figure over the forks. */
    private static double middle(List<double[]> results, int figure) {
        return results.stream().mapToDouble(result -> result[figure]).sorted().toArray()[results.size() / 2];
    }
}
