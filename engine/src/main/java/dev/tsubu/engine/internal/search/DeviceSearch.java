package dev.tsubu.engine.internal.search;

import dev.tsubu.engine.column.Column;
import dev.tsubu.engine.column.VectorColumn;
import dev.tsubu.engine.internal.compile.Expression;
import dev.tsubu.engine.internal.compile.Node;
import dev.tsubu.engine.internal.compile.Program;
import dev.tsubu.engine.internal.compile.Programs;
import dev.tsubu.engine.internal.compile.Total;
import dev.tsubu.engine.internal.compile.Vectors;
import dev.tsubu.engine.internal.entity.GroupState;
import dev.tsubu.engine.spi.DeviceBuffer;
import dev.tsubu.engine.spi.DeviceRows;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Runs one loop of a {@link Search} on a device, over hashed cells, and reads nothing back. */
final class DeviceSearch {
    /** The most reaches that are sampled, so that the sum of their upper halves fits in an int. */
    private static final int SAMPLE = 4096;

    private final Search search;
    private final List<Search.Query> queries;
    private final Map<Total, Node> terms;
    private final Program loop;

    /** Leaves each reach in the column of the first result, until the loop takes it from there. */
    private final Program reaching;

    /** The columns that a point's record has. */
    private final List<Column> recorded;

    private final List<Column> axes;
    private final String definitions;

    /** The loop's whole shader, once it has run. */
    private @Nullable String shader;

    DeviceSearch(List<Search.Query> queries) {
        this.queries = queries;
        search = queries.get(0).search();
        terms = PairLoop.termsOf(queries);
        Programs programs = search.group.simulation.programs;
        loop = programs.shared(new Expression(terms, null, List.of()));
        reaching = programs.shared(new Expression(Map.of(queries.get(0).result(), search.reach), null, List.of()));
        recorded = search.sources.values().stream()
                .filter(column -> !Search.supplies(column))
                .toList();
        axes = IntStream.range(0, search.group.simulation.dimensions)
                .<Column>mapToObj(VectorColumn.POSITION::axis)
                .toList();
        definitions = "#define HEADER " + SearchShaders.HEADER + "\n#define RECORD " + SearchShaders.RECORD
                + "\n#define WIDTH " + (SearchShaders.RECORD + recorded.size()) + "\n#define AXES " + axes.size() + "\n"
                + SearchShaders.COMMON;
    }

    /** Lists the points anew, unless the search's previous loop was the last to use the buffer. */
    void run(boolean listed) {
        GroupState group = search.group;
        Stream.concat(Stream.of(group), search.others.stream()).forEach(each -> each.placement.rows());
        DeviceBuffer index = group.simulation.spareBuffer();
        reaching.runOnDevice(group.table.mirror, 0, group.table.count());
        if (!listed) {
            list(index);
        }
        loop.runOnDevice(
                (glsl, columns, shared, arguments, from, to, kills) -> {
                    shader = shader != null ? shader : shaderAround(glsl, columns, shared.size());
                    List<DeviceBuffer> buffers =
                            Stream.concat(shared.stream(), Stream.of(index)).toList();
                    group.table.mirror.run(shader, inTable(columns), buffers, arguments, from, to, kills);
                },
                0,
                group.table.count());
    }

    private void list(DeviceBuffer index) {
        int points = pointsBefore(search.others.size());
        int buckets = 2 * Integer.highestOneBit(Math.max(1, points));
        int heads = Math.toIntExact(SearchShaders.HEADER + 2L * buckets);
        int size = Math.toIntExact(heads + (long) points * (SearchShaders.RECORD + recorded.size()));
        index.reserve(size <= index.size() ? size : Points.roomFor(size));

        int firstOwn = pointsBefore(Math.max(0, search.others.indexOf(search.group)));
        int[] header = SearchShaders.header(buckets, firstOwn, search.box, axes.size());
        index.run(withIndex(0, SearchShaders.CLEARING), List.of(), header, heads);
        int[] stride = {1 + search.group.table.count() / SAMPLE};
        runOn(search.group, SearchShaders.SAMPLING, List.of(queries.get(0).result()), index, mark -> stride);
        listEach(SearchShaders.LISTING, index);
        index.run(withIndex(0, SearchShaders.ALLOTTING), List.of(), new int[1], buckets);
        listEach("#define FILLS\n" + SearchShaders.LISTING, index);
    }

    private void listEach(String glsl, DeviceBuffer index) {
        List<Column> columns = Stream.of(List.<Column>of(DeviceRows.DEATH), axes, recorded)
                .flatMap(List::stream)
                .toList();
        for (int i = 0; i < search.others.size(); i++) {
            int first = pointsBefore(i);
            runOn(search.others.get(i), glsl, columns, index, mark -> new int[] {mark, first});
        }
    }

    private void runOn(
            GroupState group, String glsl, List<Column> columns, DeviceBuffer index, IntFunction<int[]> arguments) {
        if (group.table.count() > 0) {
            group.table.mirror.run(
                    withIndex(0, glsl), columns, List.of(index), arguments, 0, group.table.count(), false);
        }
    }

    private int pointsBefore(int group) {
        return search.others.stream()
                .limit(group)
                .mapToInt(each -> each.table.count())
                .reduce(0, Math::addExact);
    }

    private String withIndex(int buffer, String glsl) {
        return "#define INDEX SHARED" + buffer + "\n" + definitions + glsl;
    }

    /** Returns the loop's columns, with one that the table has in the place of each other, and then the axes and the results. */
    private List<Column> inTable(List<Column> columns) {
        return Stream.of(
                        columns.stream()
                                .map(column -> search.sources.containsKey(column) || Search.supplies(column)
                                        ? DeviceRows.DEATH
                                        : column),
                        axes.stream(),
                        queries.stream().<Column>map(Search.Query::result))
                .<Column>flatMap(each -> each)
                .toList();
    }

    private String shaderAround(String visit, List<Column> columns, int buffer) {
        StringBuilder text = new StringBuilder("vec3 offset;\n");
        int totals = queries.stream().mapToInt(PairLoop::totalsOf).sum();
        text.append("float total[").append(totals).append("];\n");
        for (int i = 0; i < columns.size(); i++) {
            text.append("#define LOAD")
                    .append(i)
                    .append(' ')
                    .append(load(columns.get(i), i))
                    .append('\n');
        }
        text.append(visit).append(SearchShaders.VISITING).append("void run(int row) {\n");
        float[] initial = PairLoop.initialTotals(queries);
        for (int i = 0; i < totals; i++) {
            text.append("total[" + i + "] = intBitsToFloat(" + Float.floatToRawIntBits(initial[i * Vectors.MAX_WIDTH])
                    + ");\n");
        }
        int result = columns.size() + axes.size();
        text.append(String.format(Locale.ROOT, """
                ivec3 place = ivec3(CELL(%d), CELL(%1$d + 1), AXES == 3 ? CELL(%1$d + 2) : 0);
                float reach = intBitsToFloat(CELL(%d));
                if (isFinite(place) && reach >= 0.0) visitNear(row, place, reach);
                """, columns.size(), result));
        for (Total total : terms.keySet()) {
            text.append("CELL(" + result++ + ") = floatBitsToInt(total[" + total.index() + "]);\n");
        }
        return withIndex(buffer, text.append("}\n").toString());
    }

    /** Places are as seen from the particle, so its own is zero. */
    private String load(Column column, int number) {
        Column source = search.sources.get(column);
        if (source == null) {
            return column.equals(Search.TAG)
                    ? "(" + SortedColumn.FIRST_TAG + " + FIRST_OWN + NUMBER)"
                    : Search.supplies(column) ? "0" : "CELL(" + number + ")";
        }
        if (source.equals(Search.TAG)) {
            return "(" + SortedColumn.FIRST_TAG + " + INDEX[other + 6])";
        }
        return Search.supplies(source)
                ? "floatBitsToInt(offset[" + Search.axisOf(source) + "])"
                : "INDEX[other + RECORD + " + recorded.indexOf(source) + "]";
    }
}
