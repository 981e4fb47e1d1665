package dev.tsubu.systems.measure;

import dev.tsubu.engine.setting.Range;
import java.util.Arrays;
import java.util.List;
import java.util.function.DoubleUnaryOperator;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** A measurement that counts particles by the value of a formula, in bins of equal width. */
public final class Histogram implements Measurement {
    private static final int MOST_BINS = 10_000;

    private final String name;
    private final GroupFormula formula;
    private final double from;
    private final double to;
    private final int bins;
    private @Nullable Supplier<DoubleUnaryOperator> density;

    /**
     * The histogram at one moment.
     *
     * @param counts for each bin, the particles from its lower edge up to but not including its upper one
     * @param outside the particles that are in no bin, those whose value is NaN included
     * @param expected for each bin, what the expected density gives for so many particles; empty if there is none
     */
    public record Reading(List<Long> counts, long outside, List<Double> expected) {}

    Histogram(String name, GroupFormula formula, double from, double to, int bins) {
        new Range(1, MOST_BINS, "").check("The number of bins of '" + name + "'", bins);
        if (!(from < to && Double.isFinite(to - from))) {
            throw new IllegalArgumentException("The histogram '" + name + "' runs from " + Range.format(from) + " to "
                    + Range.format(to) + " but must run from a finite number to a greater one");
        }
        this.name = name;
        this.formula = formula;
        this.from = from;
        this.to = to;
        this.bins = bins;
    }

    /** Gives it a probability density to be compared with. That is called at each reading, so it may follow the scene. */
    public Histogram expecting(DoubleUnaryOperator probabilityDensity) {
        return expecting(() -> probabilityDensity);
    }

    /** The same for a density that is made once for each reading, as when it depends on another measurement. */
    public Histogram expecting(Supplier<DoubleUnaryOperator> probabilityDensity) {
        density = probabilityDensity;
        return this;
    }

    @Override
    public String name() {
        return name;
    }

    public int bins() {
        return bins;
    }

    /** Returns a bin's lower edge; that of the bin after the last is the end of the range. */
    public double edge(int bin) {
        return from + (to - from) * bin / bins;
    }

    /** Counts the particles as they are now. */
    public Reading read() {
        long[] counts = new long[bins];
        long total = formula.forEachValue(value -> {
            if (value >= from && value < to) {
                counts[Math.min(bins - 1, (int) ((value - from) * bins / (to - from)))]++;
            }
        });
        DoubleUnaryOperator known = density == null ? null : density.get();
        return new Reading(
                Arrays.stream(counts).boxed().toList(),
                total - Arrays.stream(counts).sum(),
                known == null
                        ? List.of()
                        : IntStream.range(0, bins)
                                .mapToObj(bin -> (double) total * integral(known, edge(bin), edge(bin + 1)))
                                .toList());
    }

    /** By two-point Gauss quadrature, which is exact for cubics and keeps off the edges, where a density may jump. */
    private static double integral(DoubleUnaryOperator function, double lower, double upper) {
        double half = (upper - lower) / 2;
        double offset = half / Math.sqrt(3);
        return half * (function.applyAsDouble(lower + half - offset) + function.applyAsDouble(lower + half + offset));
    }
}
