package dev.tsubu.demos.output;

import dev.tsubu.demos.scene.Play;
import dev.tsubu.engine.Group;
import dev.tsubu.engine.Simulation;
import dev.tsubu.engine.column.Column;
import dev.tsubu.engine.column.FloatColumn;
import dev.tsubu.engine.column.IntColumn;
import dev.tsubu.engine.column.VectorColumn;
import dev.tsubu.engine.setting.Names;
import dev.tsubu.systems.column.NamedColumns;
import java.io.IOException;
import java.nio.file.Path;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import org.joml.Vector3f;
import org.jspecify.annotations.Nullable;
import tools.jackson.core.io.NumberOutput;

/** Writes every particle's position, velocity and any chosen columns as CSV. */
public final class Trace implements Recorder {
    private static final List<String> HEADINGS = List.of("time", "group", "id", "x", "y", "z", "vx", "vy", "vz");

    private final CsvFile file;
    private final List<String> chosen;

    /** The names of the columns that any group has had so far. */
    private final Set<String> seen = new LinkedHashSet<>();

    private final Vector3f vector = new Vector3f();
    private final StringBuilder line = new StringBuilder();

    public Trace(Path name) throws IOException {
        this(name, List.of());
    }

    /** Adds these columns after the usual ones. Their cells are empty for a group that lacks them. */
    public Trace(Path name, List<String> columns) throws IOException {
        chosen = columns.stream().map(String::strip).distinct().toList();
        file = new CsvFile(name, Stream.concat(HEADINGS.stream(), chosen.stream()));
    }

    /** Adds a line for each live particle. */
    @Override
    public void record(Simulation simulation) {
        String time = CsvFile.timeOf(simulation);
        for (Group group : simulation.groups()) {
            String start = time + "," + Csv.text(group.name());
            Map<String, Column> named = chosen.isEmpty() ? Map.of() : NamedColumns.of(group);
            seen.addAll(named.keySet());
            for (int row = 0; row < group.count(); row++) {
                line.setLength(0);
                line.append(start).append(',').append(group.id(row));
                append(group, VectorColumn.POSITION, row);
                append(group, VectorColumn.VELOCITY, row);
                for (String name : chosen) {
                    append(group, named.get(name), row);
                }
                file.add(line);
            }
        }
        if (simulation.time() >= Play.OPENING_SECONDS) {
            requireChosenWereSeen();
        }
    }

    private void append(Group group, VectorColumn column, int row) {
        Vector3f value = group.has(column) ? group.get(column, row, vector) : vector.zero();
        for (int axis = 0; axis < 3; axis++) {
            append(value.get(axis));
        }
    }

    private void append(Group group, @Nullable Column column, int row) {
        if (column instanceof FloatColumn floats) {
            append(group.get(floats, row));
        } else if (column instanceof IntColumn ints) {
            line.append(',').append(group.ints(ints)[row]);
        } else {
            line.append(',');
        }
    }

    private void append(float value) {
        // Quicker than JDK 17's own, and the same digits on every JDK.
        line.append(',').append(NumberOutput.toString(value, true));
    }

    private void requireChosenWereSeen() {
        for (String name : chosen) {
            if (!seen.contains(name)) {
                throw Names.unknown("column", name, seen);
            }
        }
    }

    @Override
    public void finish() throws IOException {
        requireChosenWereSeen();
        file.commit();
    }

    @Override
    public void close() throws IOException {
        file.close();
    }
}
