package dev.tsubu.demos.output;

import dev.tsubu.engine.Group;
import dev.tsubu.engine.Simulation;
import dev.tsubu.engine.column.VectorColumn;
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
import org.joml.Vector3f;
import tools.jackson.core.io.NumberOutput;

/** Writes every particle's position and velocity as CSV. */
public final class Trace implements AutoCloseable {

    private final PendingFile file;
    private final Writer out;
    private final Vector3f vector = new Vector3f();
    private final StringBuilder line = new StringBuilder();

    public Trace(Path name) throws IOException {
        file = new PendingFile(name);
        out = new BufferedWriter(new OutputStreamWriter(file.open(), StandardCharsets.UTF_8), 1 << 16);
        out.write("time,group,id,x,y,z,vx,vy,vz\n");
    }

    /** Adds a line for each live particle. */
    public void record(Simulation simulation) {
        String time = BigDecimal.valueOf(simulation.time())
                .round(new MathContext(12))
                .stripTrailingZeros()
                .toPlainString();
        try {
            for (Group group : simulation.groups()) {
                String start = time + "," + Csv.text(group.name());
                for (int row = 0; row < group.count(); row++) {
                    line.setLength(0);
                    line.append(start).append(',').append(group.id(row));
                    append(group, VectorColumn.POSITION, row);
                    append(group, VectorColumn.VELOCITY, row);
                    out.append(line.append('\n'));
                }
            }
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private void append(Group group, VectorColumn column, int row) {
        Vector3f value = group.has(column) ? group.get(column, row, vector) : vector.zero();
        for (int axis = 0; axis < 3; axis++) {
            // Quicker than JDK 17's own, and the same digits on every JDK.
            line.append(',').append(NumberOutput.toString(value.get(axis), true));
        }
    }

    public void finish() throws IOException {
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
