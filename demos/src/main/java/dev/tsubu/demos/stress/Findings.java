package dev.tsubu.demos.stress;

import dev.tsubu.demos.output.Csv;
import dev.tsubu.engine.setting.Range;
import java.math.BigDecimal;
import java.math.RoundingMode;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.apache.commons.lang3.StringUtils;
import tools.jackson.jr.ob.JSON;

/**
 * All that a stress test found, and the ways to write it as text.
 *
 * @param samples by count
 * @param byThreads the median milliseconds to simulate the best count, for each number of threads that was tried
 */
public record Findings(
        String scene,
        double fps,
        boolean drawn,
        Machine machine,
        List<Sample> samples,
        Map<Integer, Double> byThreads,
        boolean interrupted) {
    public static final String HEADING = String.format(
            "%13s %17s %17s %17s %8s%n%13s %s %8s",
            "",
            "simulation, ms",
            "upload, ms",
            "draw, ms",
            "bytes",
            "particles",
            String.join(" ", Collections.nCopies(3, "  median      p99")),
            "each");

    /** A stage that takes less than this share of the simulation's time is counted among the rest. */
    private static final double NOTABLE = 0.02;

    static final List<String> COLUMNS = List.of(
            "particles",
            "simulationMedianMillis",
            "simulationP99Millis",
            "uploadMedianMillis",
            "uploadP99Millis",
            "drawMedianMillis",
            "drawP99Millis",
            "frameMedianMillis",
            "frameP99Millis",
            "bytesPerParticle",
            "result");

    public Findings {
        samples =
                samples.stream().sorted(Comparator.comparingLong(Sample::asked)).toList();
    }

    public static String line(Sample sample) {
        return !sample.wasTimed()
                ? String.format(Locale.ROOT, "%,13d   too many for the memory", sample.live())
                : String.format(
                        Locale.ROOT,
                        "%,13d %8.3f %8.3f %8.3f %8.3f %8.3f %8.3f %8.0f  %s",
                        sample.live(),
                        sample.simulation().median(),
                        sample.simulation().p99(),
                        sample.upload().median(),
                        sample.upload().p99(),
                        sample.draw().median(),
                        sample.draw().p99(),
                        sample.bytesEach(),
                        sample.holds()
                                ? "holds"
                                : String.format(
                                        Locale.ROOT,
                                        "late: frame p99 %.3f",
                                        sample.frame().p99()));
    }

    long maxParticles() {
        return Search.rounded(best().map(Sample::live).orElse(0L));
    }

    private Optional<Sample> best() {
        return samples.stream().filter(Sample::holds).max(Comparator.comparingLong(Sample::live));
    }

    /** The smallest count that did not hold, if that was for lack of time. */
    private Optional<Sample> firstLate() {
        return samples.stream().filter(sample -> !sample.holds()).findFirst().filter(Sample::wasTimed);
    }

    /** The sample whose time is broken down: the best or, if none held, the first that was late. */
    private Optional<Sample> examined() {
        return best().or(this::firstLate);
    }

    /** Gives the figure that decided the first failure, and then the systems that took the time, a line each. */
    public List<String> details() {
        List<String> lines = new ArrayList<>();
        firstLate()
                .ifPresent(late -> lines.add(String.format(
                        Locale.ROOT,
                        "At %,d particles a frame's 99th percentile was %.3f ms, over the budget of %.3f ms; its median was %.3f ms.",
                        late.live(),
                        late.frame().p99(),
                        1000 / fps,
                        late.frame().median())));
        examined().filter(sample -> !sample.costs().isEmpty()).ifPresent(sample -> lines.addAll(costLines(sample)));
        return lines;
    }

    private List<String> costLines(Sample sample) {
        List<String> lines = new ArrayList<>();
        lines.add(String.format(
                Locale.ROOT,
                "The systems' time in a frame at %,d particles%s:",
                sample.live(),
                machine.backend().equals("gpu") ? ", on the CPU alone" : ""));
        double total = sample.costs().stream().mapToDouble(Sample.Cost::millis).sum();
        double rest = 0;
        for (Sample.Cost cost : sample.costs()) {
            if (cost.millis() >= NOTABLE * total) {
                lines.add(costLine(String.join(" + ", cost.systems()), cost.millis(), total));
            } else {
                rest += cost.millis();
            }
        }
        if (rest > 0) {
            lines.add(costLine("the rest", rest, total));
        }
        return lines;
    }

    private static String costLine(String systems, double millis, double total) {
        return String.format(
                Locale.ROOT, "%9.3f ms %3.0f%%  %s", millis, total > 0 ? 100 * millis / total : 0, systems);
    }

    /** The limit of the first count that did not hold, or what ended the search before one was found. */
    String limitedBy() {
        return samples.stream()
                .map(Sample::limit)
                .filter(Objects::nonNull)
                .map(Sample.Limit::word)
                .findFirst()
                .orElse(interrupted ? "interruption" : "time");
    }

    public String conclusion() {
        String cause = switch (limitedBy()) {
            case "cpu" -> "The limit is the CPU.";
            case "gpu" -> "The limit is the simulation on the GPU.";
            case "drawing" -> "The limit is drawing; --no-render times the simulation alone.";
            case "memory" ->
                machine.backend().equals("gpu")
                        ? "The limit is memory: the GPU's, or for groups that stay on the CPU the heap, which JAVA_OPTS=-Xmx raises."
                        : "The limit is memory: raise the heap with JAVA_OPTS=-Xmx" + (2 * machine.heapMegabytes())
                                + "m.";
            default -> "The search ended before it found the limit.";
        };
        return String.format(
                Locale.ROOT,
                "%s%s holds %s frames a second at %,d particles%s. %s",
                interrupted ? "Interrupted. So far, " : "",
                scene,
                Range.format(fps),
                maxParticles(),
                drawn ? "" : ", without drawing",
                cause);
    }

    static List<Object> cells(Sample sample) {
        Stream<Double> times = Stream.of(sample.simulation(), sample.upload(), sample.draw(), sample.frame())
                .flatMap(each -> Stream.of(each.median(), each.p99()));
        return Stream.of(
                        Stream.of(sample.live()),
                        Stream.concat(times, Stream.of(sample.bytesEach())).map(Findings::rounded),
                        Stream.of(
                                sample.limit() == null
                                        ? "holds"
                                        : sample.limit().word()))
                .<Object>flatMap(part -> part)
                .toList();
    }

    private static BigDecimal rounded(double value) {
        return BigDecimal.valueOf(value).setScale(3, RoundingMode.HALF_EVEN);
    }

    private static Map<String, Object> row(Sample sample) {
        List<Object> cells = cells(sample);
        Map<String, Object> row = new LinkedHashMap<>();
        IntStream.range(0, COLUMNS.size()).forEach(column -> row.put(COLUMNS.get(column), cells.get(column)));
        return row;
    }

    public String json() {
        Map<String, Object> all = new LinkedHashMap<>();
        all.put("scene", scene);
        all.put("maxParticles", maxParticles());
        all.put("limitedBy", limitedBy());
        all.put("budgetMillis", rounded(1000 / fps));
        firstLate().ifPresent(late -> all.put("firstLate", row(late)));
        all.put(
                "systems",
                examined().map(Sample::costs).orElse(List.of()).stream()
                        .map(cost -> new TreeMap<>(Map.of("names", cost.systems(), "millis", rounded(cost.millis()))))
                        .toList());
        all.put("interrupted", interrupted);
        all.put("fps", fps);
        all.put("drawn", drawn);
        all.put("cpu", machine.cpu());
        all.put("threads", machine.threads());
        all.put("jdk", machine.jdk());
        all.put("vectorWidth", machine.vectorWidth());
        all.put("backend", machine.backend());
        if (machine.driver() != null) {
            all.put("renderer", machine.driver().renderer());
            all.put("softwareRenderer", machine.driver().isSoftware());
        }
        all.put("samples", samples.stream().map(Findings::row).toList());
        return JSON.std.asString(all);
    }

    public String csv() {
        return samples.stream()
                .map(sample -> Csv.text(scene) + "," + StringUtils.join(cells(sample), ',') + "\n")
                .collect(Collectors.joining("", "scene," + String.join(",", COLUMNS) + "\n", ""));
    }
}
