package dev.tsubu.demos.stress;

import static java.util.Objects.requireNonNull;

import dev.tsubu.demos.scene.Ink;
import java.util.Locale;
import java.util.Map;
import java.util.function.Function;
import java.util.function.IntToDoubleFunction;
import java.util.stream.Collectors;
import org.apache.commons.lang3.StringUtils;
import org.apache.commons.text.StringEscapeUtils;

/** A stress test's findings as one HTML page, which needs nothing else and runs no script. */
public final class Page {
    @SuppressWarnings("InlineFormatString")
    private static final String TEMPLATE = """
            <!doctype html>
            <html lang="en">
            <meta charset="utf-8">
            <meta name="viewport" content="width=device-width">
            <meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'">
            <title>Tsubu stress test: %1$s</title>
            <style>
            body { max-width: 52rem; margin: 2rem auto; padding: 0 1rem; background: #0b0e14; color: #e3e9f2; font: 15px/1.5 system-ui, sans-serif; overflow-wrap: anywhere }
            h1 b { color: #ffb454 }
            h2 { margin-top: 2rem; font-size: 1.1rem }
            ul, th { color: #8b98ad }
            ul { padding: 0; list-style: none }
            text { fill: #8b98ad; font-size: 13px }
            .grid { stroke: #1c2330 }
            pre { white-space: pre-wrap }
            div { overflow-x: auto }
            table { width: 100%%; border-collapse: collapse; font-variant-numeric: tabular-nums; white-space: nowrap }
            th, td { padding: 0.15rem 0.5rem; border-bottom: 1px solid #1c2330; text-align: right; font-weight: normal }
            </style>
            <h1>%1$s: <b>%2$,d</b> particles</h1>
            <p>%3$s</p>
            <pre>%8$s</pre>
            <ul>%4$s</ul>
            <h2>Time against count</h2>
            %5$s
            <h2>Scaling with threads</h2>
            %6$s
            <h2>Every count that was tried</h2>
            <div><table>
            <tr><th><th colspan="2">simulation, ms<th colspan="2">upload, ms<th colspan="2">draw, ms<th colspan="2">frame, ms<th>bytes<th>
            <tr><th>particles<th>median<th>p99<th>median<th>p99<th>median<th>p99<th>median<th>p99<th>each<th>result
            %7$s</table></div>
            </html>
            """;

    private Page() {}

    public static String of(Findings findings) {
        String machine = findings.machine().lines().stream()
                .map(line -> "<li>" + StringEscapeUtils.escapeHtml4(line))
                .collect(Collectors.joining());
        String rows = findings.samples().stream()
                .map(sample -> "<tr><td>" + StringUtils.join(Findings.cells(sample), "<td>") + "\n")
                .collect(Collectors.joining());
        return String.format(
                Locale.ROOT,
                TEMPLATE,
                StringEscapeUtils.escapeHtml4(findings.scene()),
                findings.maxParticles(),
                StringEscapeUtils.escapeHtml4(findings.conclusion()),
                machine,
                times(findings),
                scaling(findings.byThreads()),
                rows,
                StringEscapeUtils.escapeHtml4(String.join("\n", findings.details())));
    }

    private static String times(Findings findings) {
        Function<Function<Sample, Double>, Map<Double, Double>> points = time -> findings.samples().stream()
                .filter(Sample::wasTimed)
                .collect(Collectors.toMap(sample -> (double) sample.live(), time, Math::max));
        return new Chart("particles", "milliseconds", true)
                .line("budget", Ink.CORAL, true, points.apply(sample -> 1000 / findings.fps()))
                .line(
                        "frame, p99",
                        Ink.AMBER,
                        false,
                        points.apply(sample -> sample.frame().p99()))
                .line(
                        "draw",
                        Ink.VIOLET,
                        false,
                        points.apply(sample -> sample.draw().median()))
                .line(
                        "simulation",
                        Ink.MINT,
                        false,
                        points.apply(sample -> sample.simulation().median()))
                .line(
                        "upload",
                        Ink.SKY,
                        false,
                        points.apply(sample -> sample.upload().median()))
                .svg();
    }

    private static String scaling(Map<Integer, Double> millis) {
        Function<IntToDoubleFunction, Map<Double, Double>> points =
                speed -> millis.keySet().stream().collect(Collectors.toMap(Integer::doubleValue, speed::applyAsDouble));
        return new Chart("threads", "speed of the simulation, over one thread", false)
                .line("perfect", Ink.MUTED, true, points.apply(threads -> threads))
                .line(
                        "measured",
                        Ink.MINT,
                        false,
                        points.apply(threads ->
                                millis.getOrDefault(1, 0.0) / Math.max(1e-6, requireNonNull(millis.get(threads)))))
                .svg();
    }
}
