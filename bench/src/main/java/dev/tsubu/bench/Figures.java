package dev.tsubu.bench;

import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.DoubleSupplier;
import org.openjdk.jmh.infra.BenchmarkParams;
import org.openjdk.jmh.infra.IterationParams;
import org.openjdk.jmh.profile.InternalProfiler;
import org.openjdk.jmh.results.AggregationPolicy;
import org.openjdk.jmh.results.IterationResult;
import org.openjdk.jmh.results.ScalarResult;

/** Reports what a benchmark measures beside time, such as the quality of its result, after each iteration. */
public final class Figures implements InternalProfiler {
    private static final Map<String, DoubleSupplier> FIGURES = Collections.synchronizedMap(new TreeMap<>());

    /** Has a figure reported in this JVM, which runs one benchmark. */
    static void report(String name, DoubleSupplier figure) {
        FIGURES.put(name, figure);
    }

    @Override
    public String getDescription() {
        return "Figures of quality and size";
    }

    @Override
    public void beforeIteration(BenchmarkParams benchmark, IterationParams iteration) {}

    @Override
    public List<ScalarResult> afterIteration(
            BenchmarkParams benchmark, IterationParams iteration, IterationResult result) {
        return FIGURES.entrySet().stream()
                .map(figure ->
                        new ScalarResult(figure.getKey(), figure.getValue().getAsDouble(), "", AggregationPolicy.AVG))
                .toList();
    }
}
