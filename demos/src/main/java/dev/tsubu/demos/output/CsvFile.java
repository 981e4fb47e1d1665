package dev.tsubu.demos.output;

import dev.tsubu.engine.Simulation;
import dev.tsubu.engine.io.PendingFile;
import java.io.BufferedWriter;
import java.io.IOException;
import java.io.OutputStreamWriter;
import java.io.UncheckedIOException;
import java.io.Writer;
import java.math.BigDecimal;
import java.math.MathContext;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** A CSV file that is written a line at a time. */
final class CsvFile implements AutoCloseable {
    private final PendingFile file;
    private final Writer out;

    CsvFile(Path name, Stream<String> headings) throws IOException {
        file = new PendingFile(name);
        out = new BufferedWriter(new OutputStreamWriter(file.open(), StandardCharsets.UTF_8), 1 << 16);
        add(headings.map(Csv::text).collect(Collectors.joining(",")));
    }

    /** Writes the simulated seconds without the noise in their last digits. */
    static String timeOf(Simulation simulation) {
        return BigDecimal.valueOf(simulation.time())
                .round(new MathContext(12))
                .stripTrailingZeros()
                .toPlainString();
    }

    void add(CharSequence line) {
        try {
            out.append(line).append('\n');
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    void commit() throws IOException {
        out.close();
        file.commit();
    }

    @Override
    public void close() throws IOException {
        try (file) {
            out.close();
        }
    }
}
