package dev.tsubu.demos.output;

import dev.tsubu.engine.Group;
import dev.tsubu.engine.Simulation;
import dev.tsubu.engine.column.Column;
import dev.tsubu.engine.column.FloatColumn;
import dev.tsubu.engine.column.IntColumn;
import dev.tsubu.engine.column.VectorColumn;
import dev.tsubu.engine.setting.Names;
import dev.tsubu.systems.column.NamedColumns;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.IntUnaryOperator;
import java.util.stream.IntStream;
import org.apache.commons.text.StringEscapeUtils;

/** One moment of a simulation as a binary PLY point cloud: a vertex for each particle, and a property for each column. */
final class PlyFrame {
    private static final int ROWS_AT_ONCE = 1024;

    private static final List<Property> AXES = IntStream.range(0, 3)
            .mapToObj(axis -> new Property(VectorColumn.POSITION.axis(axis).name(), true))
            .toList();

    private final Simulation simulation;
    private final List<Property> properties;

    /** The columns of this name and type, in whichever groups have one. */
    private record Property(String column, boolean isFloat) {}

    PlyFrame(Simulation simulation) {
        this.simulation = simulation;
        Set<Property> all = new LinkedHashSet<>(AXES);
        for (Group group : simulation.groups()) {
            NamedColumns.of(group)
                    .forEach((name, column) -> all.add(new Property(name, column instanceof FloatColumn)));
        }
        properties = List.copyOf(all);
    }

    void write(OutputStream out) throws IOException {
        out.write(header().getBytes(StandardCharsets.US_ASCII));
        ByteBuffer buffer = ByteBuffer.allocate(ROWS_AT_ONCE * ((properties.size() + 1) * Integer.BYTES + Double.BYTES))
                .order(ByteOrder.LITTLE_ENDIAN);
        for (int number = 0; number < simulation.groups().size(); number++) {
            Group group = simulation.groups().get(number);
            int count = group.count();
            Map<String, Column> named = NamedColumns.of(group);
            List<IntUnaryOperator> cells =
                    properties.stream().map(each -> bitsOf(each, group, named)).toList();
            for (int row = 0; row < count; row++) {
                for (IntUnaryOperator cell : cells) {
                    buffer.putInt(cell.applyAsInt(row));
                }
                // PLY has no 64-bit integer, and a double holds any birth number that a run could reach.
                buffer.putInt(number).putDouble((double) group.id(row));
                if (!buffer.hasRemaining() || row == count - 1) {
                    out.write(buffer.array(), 0, buffer.position());
                    buffer.clear();
                }
            }
        }
    }

    /** A float that a group lacks is NaN, but for an axis of the position, which is 0 as a missing int is. */
    private static IntUnaryOperator bitsOf(Property property, Group group, Map<String, Column> named) {
        Column column = named.get(property.column);
        if (property.isFloat && column instanceof FloatColumn floats) {
            float[] values = group.floats(floats);
            return row -> Float.floatToIntBits(values[row]);
        } else if (!property.isFloat && column instanceof IntColumn ints) {
            int[] values = group.ints(ints);
            return row -> values[row];
        }
        int missing = property.isFloat && !AXES.contains(property) ? Float.floatToIntBits(Float.NaN) : 0;
        return row -> missing;
    }

    private String header() {
        List<String> lines = new ArrayList<>(
                List.of("ply", "format binary_little_endian 1.0", "comment time " + CsvFile.timeOf(simulation)));
        for (int number = 0; number < simulation.groups().size(); number++) {
            // Some readers look for the header's last word anywhere, and not only on a line of its own.
            String name = StringEscapeUtils.escapeJava(
                            simulation.groups().get(number).name())
                    .replace("end_header", "end\\u005Fheader");
            lines.add("comment group " + number + " " + name);
        }
        lines.add("element vertex " + simulation.count());
        Set<String> taken = new LinkedHashSet<>(List.of("group", "id", "end header"));
        for (Property property : properties) {
            String name = AXES.contains(property)
                    ? "xyz".substring(AXES.indexOf(property), AXES.indexOf(property) + 1)
                    : property.column.replaceAll("\\W+|^$", " ").replace('_', ' ');
            String free = Names.free(name, taken);
            taken.add(free);
            lines.add("property " + (property.isFloat ? "float " : "int ") + free.replace(' ', '_'));
        }
        lines.addAll(List.of("property int group", "property double id", "end_header", ""));
        return String.join("\n", lines);
    }
}
