package dev.tsubu.engine.internal.search;

import static java.util.Objects.requireNonNull;

import dev.tsubu.engine.column.Column;
import dev.tsubu.engine.internal.compile.Expression;
import dev.tsubu.engine.internal.compile.Node;
import dev.tsubu.engine.internal.compile.Op;
import dev.tsubu.engine.internal.compile.PairSplit;
import dev.tsubu.engine.internal.compile.Program;
import dev.tsubu.engine.internal.compile.Programs;
import dev.tsubu.engine.internal.compile.Scratch;
import dev.tsubu.engine.internal.compile.Total;
import dev.tsubu.engine.internal.compile.Vectors;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The queries of one search that need nothing of each other, compiled as one loop over others. */
final class PairLoop {
    /** By slot, for each query. */
    final float[][] results;

    final List<Search.Query> queries;

    private final SpatialOrder own;
    private final Program loop;
    private final @Nullable Program ahead;
    private final PairSplit split;

    /** For each query, the index of its total. */
    private final int[] totals;

    /** What each total starts as, for a whole vector. */
    private final float[] initial;

    // What the loop and the work before it read: of the particles, of the others, and of what that work has set aside.
    private final Map<Column, SortedColumn> sorted = new HashMap<>();
    private final List<SortedColumn> ofOwn = new ArrayList<>();
    private final List<SortedColumn> ofOthers = new ArrayList<>();
    private final Map<Column, Object> setAside = new HashMap<>();

    PairLoop(List<Search.Query> queries, SpatialOrder own, SpatialOrder others) {
        this.queries = queries;
        this.own = own;
        Search search = queries.get(0).search();
        Map<Total, Node> terms = termsOf(queries);
        totals = terms.keySet().stream().mapToInt(Total::index).toArray();
        initial = initialTotals(queries);
        results = new float[queries.size()][0];

        split = new PairSplit(terms, search.choices);
        Programs programs = search.group.simulation.programs;
        loop = programs.shared(split.loop());
        ahead = split.ahead.isEmpty() ? null : programs.shared(new Expression(split.ahead, null, List.of()));
        Map<Column, SortedColumn> shared = new HashMap<>();
        Stream.concat(loop.columns().stream(), ahead == null ? Stream.empty() : ahead.columns().stream())
                .distinct()
                .filter(column -> !split.ahead.containsKey(column) && !split.options.containsKey(column))
                .forEach(column -> sorted.put(column, sortedFor(column, search, others, shared)));
    }

    /** The totals that a query takes. */
    static int totalsOf(Search.Query query) {
        return query.key() == null ? 1 : 2;
    }

    static float[] initialTotals(List<Search.Query> queries) {
        float[] initial =
                new float[queries.stream().mapToInt(PairLoop::totalsOf).sum() * Vectors.MAX_WIDTH];
        Arrays.fill(initial, Float.POSITIVE_INFINITY);
        termsOf(queries).keySet().stream()
                .filter(total -> total.op() != Op.KEEP_LEAST)
                .forEach(total -> Arrays.fill(
                        initial, total.index() * Vectors.MAX_WIDTH, (total.index() + 1) * Vectors.MAX_WIDTH, 0));
        return initial;
    }

    static Map<Total, Node> termsOf(List<Search.Query> queries) {
        Map<Total, Node> terms = new LinkedHashMap<>();
        int index = 0;
        for (Search.Query query : queries) {
            terms.put(new Total(index, query.op(), query.key()), query.term());
            index += totalsOf(query);
        }
        return terms;
    }

    /** Among a group's own particles one sorted copy serves both sides. */
    private SortedColumn sortedFor(
            Column column, Search search, SpatialOrder others, Map<Column, SortedColumn> shared) {
        PairSplit.Choice choice = split.choosers.get(column);
        Column source = choice != null ? choice.column() : search.sources.getOrDefault(column, column);
        boolean isOwn = choice == null && (source.equals(column) || others.equals(own));
        SortedColumn made = isOwn ? shared.get(source) : null;
        if (made == null) {
            made = new SortedColumn(
                    isOwn ? own : others,
                    source,
                    choice == null ? 0 : choice.options().size());
            (isOwn ? ofOwn : ofOthers).add(made);
        }
        if (isOwn) {
            shared.put(source, made);
        }
        return made;
    }

    /** Gets ready, on the simulation's thread. It takes the number that the first particle has among the others. */
    void prepare(int firstAmongOthers) {
        for (int i = 0; i < ofOwn.size(); i++) {
            ofOwn.get(i).prepare(firstAmongOthers);
        }
        for (int i = 0; i < ofOthers.size(); i++) {
            ofOthers.get(i).prepare(0);
        }
        if (results[0].length != own.room()) {
            makeRoom();
        }
        if (ahead != null) {
            wire(ahead, own.count());
        }
        // A particle has some tens of others to visit.
        wire(loop, (int) Math.min(Integer.MAX_VALUE, 16L * own.count()));
    }

    private void makeRoom() {
        split.ahead.keySet().forEach(column -> setAside.put(column, new float[own.room()]));
        split.options.forEach((column, each) ->
                setAside.put(column, each.stream().map(setAside::get).toArray(float[][]::new)));
        float[][] grown = new float[results.length][own.room()];
        System.arraycopy(grown, 0, results, 0, grown.length);
    }

    private void wire(Program program, int work) {
        for (int i = 0; i < program.arrays.length; i++) {
            SortedColumn column = sorted.get(program.columns().get(i));
            program.arrays[i] = column != null
                    ? column.values()
                    : requireNonNull(setAside.get(program.columns().get(i)));
        }
        program.prepare(work);
    }

    /** Fills some slots of the particles' own columns, and works out what depends on those alone. */
    void fillOwn(int from, int to, Scratch scratch) {
        for (int i = 0; i < ofOwn.size(); i++) {
            ofOwn.get(i).fill(from, to);
        }
        for (int block = from; ahead != null && block < to; block += Program.BLOCK) {
            ahead.run(block, Math.min(to, block + Program.BLOCK), scratch);
        }
    }

    void fillOthers(int from, int to) {
        for (int i = 0; i < ofOthers.size(); i++) {
            ofOthers.get(i).fill(from, to);
        }
    }

    int lanes() {
        return loop.lanes();
    }

    int cost() {
        return loop.cost();
    }

    void begin(Scratch scratch) {
        System.arraycopy(initial, 0, scratch.totals(), 0, initial.length);
    }

    void run(int first, int[] list, int listed, Scratch scratch) {
        loop.runOver(first, list, listed, scratch);
    }

    void end(Scratch scratch, int first, int lanes) {
        for (int query = 0; query < totals.length; query++) {
            System.arraycopy(scratch.totals(), totals[query] * Vectors.MAX_WIDTH, results[query], first, lanes);
        }
    }

    Program program() {
        return loop;
    }
}
