package dev.tsubu.demos.stress;

import dev.tsubu.engine.setting.Range;
import dev.tsubu.systems.look.Color;
import java.util.ArrayList;
import java.util.Collection;
import java.util.DoubleSummaryStatistics;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.DoubleStream;

/** A line chart as SVG. An axis is logarithmic, or linear from zero. */
final class Chart {
    private static final int WIDTH = 760;
    private static final int HEIGHT = 340;
    private static final int LEFT = 64;
    private static final int RIGHT = 120;
    private static final int TOP = 16;
    private static final int BOTTOM = 48;

    private final List<Line> lines = new ArrayList<>();
    private final String across;
    private final String up;
    private final boolean logarithmic;

    private record Line(String name, Color color, boolean dashed, SortedMap<Double, Double> points) {}

    private record Axis(double least, double most, boolean logarithmic, double start, double end) {
        double place(double value) {
            return start
                    + (end - start) * (logarithmic ? Math.log(value / least) / Math.log(most / least) : value / most);
        }

        List<Double> ticks() {
            double step = Math.ceil(most / 8);
            return DoubleStream.iterate(
                            least, tick -> tick <= most * 1.001, tick -> logarithmic ? tick * 10 : tick + step)
                    .boxed()
                    .toList();
        }
    }

    Chart(String across, String up, boolean logarithmic) {
        this.across = across;
        this.up = up;
        this.logarithmic = logarithmic;
    }

    /** Adds a line, without its points that are not positive. */
    Chart line(String name, Color color, boolean dashed, Map<Double, Double> points) {
        SortedMap<Double, Double> shown = new TreeMap<>(points);
        shown.entrySet().removeIf(point -> point.getKey() <= 0 || point.getValue() < 1e-3);
        if (!shown.isEmpty()) {
            lines.add(new Line(name, color, dashed, shown));
        }
        return this;
    }

    String svg() {
        if (lines.isEmpty()) {
            return "<p>Nothing was measured.</p>";
        }
        Axis x = axis(line -> line.points.keySet(), LEFT, WIDTH - RIGHT);
        Axis y = axis(line -> line.points.values(), HEIGHT - BOTTOM, TOP);
        StringBuilder svg = new StringBuilder(
                format("<svg viewBox='0 0 %d %d' role='img' aria-label='%s against %s'>", WIDTH, HEIGHT, up, across));
        x.ticks()
                .forEach(tick -> svg.append(format(
                        "<path class='grid' d='M%.1f %dV%d'/><text x='%1$.1f' y='%d' text-anchor='middle'>%s</text>",
                        x.place(tick), TOP, HEIGHT - BOTTOM, HEIGHT - BOTTOM + 18, label(tick))));
        y.ticks()
                .forEach(tick -> svg.append(format(
                        "<path class='grid' d='M%d %.1fH%d'/><text x='%d' y='%2$.1f' dy='4' text-anchor='end'>%s</text>",
                        LEFT, y.place(tick), WIDTH - RIGHT, LEFT - 8, label(tick))));
        svg.append(format(
                "<text x='%d' y='%d' text-anchor='middle'>%s</text><text transform='translate(14 %d) rotate(-90)' text-anchor='middle'>%s</text>",
                (LEFT + WIDTH - RIGHT) / 2, HEIGHT - 6, across, (TOP + HEIGHT - BOTTOM) / 2, up));
        for (int number = 0; number < lines.size(); number++) {
            Line line = lines.get(number);
            String color = line.color.hex();
            svg.append(format(
                    "<polyline fill='none' stroke-width='2' stroke='%s' stroke-dasharray='%s' points='%s'/>",
                    color,
                    line.dashed ? "6 5" : "none",
                    line.points.entrySet().stream()
                            .map(point -> format("%.1f,%.1f", x.place(point.getKey()), y.place(point.getValue())))
                            .collect(Collectors.joining(" "))));
            line.points.forEach((at, value) -> svg.append(
                    line.dashed
                            ? ""
                            : format(
                                    "<circle cx='%.1f' cy='%.1f' r='3' fill='%s'><title>%s: %.3f</title></circle>",
                                    x.place(at), y.place(value), color, label(at), value)));
            svg.append(format(
                    "<text x='%d' y='%d' style='fill:%s'>%s</text>",
                    WIDTH - RIGHT + 12, TOP + 12 + 20 * number, color, line.name));
        }
        return svg.append("</svg>").toString();
    }

    private Axis axis(Function<Line, Collection<Double>> values, double start, double end) {
        DoubleSummaryStatistics all = lines.stream()
                .flatMap(line -> values.apply(line).stream())
                .mapToDouble(value -> value)
                .summaryStatistics();
        double least = Math.pow(10, Math.floor(Math.log10(all.getMin())));
        return logarithmic
                ? new Axis(least, Math.max(10 * least, 1.2 * all.getMax()), true, start, end)
                : new Axis(0, Math.ceil(all.getMax()), false, start, end);
    }

    private static String label(double value) {
        return value >= 1e6
                ? Range.format(value / 1e6) + "M"
                : value >= 1e3 ? Range.format(value / 1e3) + "k" : Range.format(value);
    }

    @SuppressWarnings("AnnotateFormatMethod")
    private static String format(String pattern, Object... arguments) {
        return String.format(Locale.ROOT, pattern, arguments);
    }
}
