package dev.tsubu.demos.output;

import dev.tsubu.engine.Simulation;
import dev.tsubu.engine.setting.Range;
import dev.tsubu.systems.measure.Histogram;
import dev.tsubu.systems.measure.Measurement;
import dev.tsubu.systems.measure.Quantity;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import tools.jackson.core.io.NumberOutput;

/** Writes measurements as CSV: a line for each moment, and a column for each quantity and each bin of a histogram. */
public final class MeasurementLog implements Recorder {
    private final List<Measurement> measurements;
    private final CsvFile file;

    public MeasurementLog(Path name, List<Measurement> measurements) throws IOException {
        this.measurements = List.copyOf(measurements);
        file = new CsvFile(
                name, Stream.concat(Stream.of("time"), measurements.stream().flatMap(MeasurementLog::headings)));
    }

    private static Stream<String> headings(Measurement measurement) {
        if (!(measurement instanceof Histogram histogram)) {
            return Stream.of(measurement.name());
        }
        Stream<String> bins = IntStream.range(0, histogram.bins())
                .mapToObj(bin -> Range.format(histogram.edge(bin)) + " to " + Range.format(histogram.edge(bin + 1)));
        return Stream.concat(bins, Stream.of("outside")).map(bin -> histogram.name() + " " + bin);
    }

    private static Stream<String> cells(Measurement measurement) {
        if (measurement instanceof Quantity quantity) {
            return Stream.of(NumberOutput.toString(quantity.read(), true));
        }
        Histogram.Reading reading = ((Histogram) measurement).read();
        return Stream.concat(reading.counts().stream(), Stream.of(reading.outside()))
                .map(String::valueOf);
    }

    @Override
    public void record(Simulation simulation) {
        file.add(Stream.concat(
                        Stream.of(CsvFile.timeOf(simulation)),
                        measurements.stream().flatMap(MeasurementLog::cells))
                .collect(Collectors.joining(",")));
    }

    @Override
    public void finish() throws IOException {
        file.commit();
    }

    @Override
    public void close() throws IOException {
        file.close();
    }
}
