package dev.tsubu.engine.internal.search;

import dev.tsubu.engine.column.Column;
import dev.tsubu.engine.column.FloatColumn;
import dev.tsubu.engine.internal.compile.Program;
import dev.tsubu.engine.internal.entity.GroupState;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** All that one system's formulas ask of one group's neighbours, in the order in which it is worked out. */
public final class Survey {
    /** The results of queries have these columns, in turn. */
    private static final List<FloatColumn> RESULTS = new ArrayList<>();

    public final GroupState group;
    public final String name;

    private final List<Round> rounds = new ArrayList<>();

    /** The same rounds for the device, once they are needed. */
    private List<DeviceSearch> onDevice = List.of();

    /**
     * Queries of one search that run in one loop.
     *
     * @param sorts whether it is the search's first
     */
    private record Round(NeighbourSearch search, PairLoop loop, boolean sorts) {}

    /** Takes the queries in the order that they were made. */
    public Survey(GroupState group, String name, List<Search.Query> queries) {
        this.group = group;
        this.name = name;
        Map<Search, NeighbourSearch> searches = new HashMap<>();
        for (List<Search.Query> together : inRounds(queries)) {
            Search search = together.get(0).search();
            boolean first = !searches.containsKey(search);
            NeighbourSearch own = searches.computeIfAbsent(search, NeighbourSearch::new);
            rounds.add(new Round(own, own.compile(together), first));
        }
    }

    /** Returns the column for the result of a pass's query of this number. */
    public static synchronized FloatColumn result(int number) {
        while (RESULTS.size() <= number) {
            RESULTS.add(new FloatColumn("neighbours " + RESULTS.size(), Column.Kind.TEMPORARY));
        }
        return RESULTS.get(number);
    }

    /** Whether a column is one that searches fill or supply, and that no formula need store. */
    public static synchronized boolean owns(Column column) {
        return RESULTS.contains(column) || Search.supplies(column);
    }

    /** Each query joins the first loop of its search that comes after those whose results it reads. */
    private static List<List<Search.Query>> inRounds(List<Search.Query> queries) {
        List<List<Search.Query>> rounds = new ArrayList<>();
        Map<Column, Integer> roundOf = new HashMap<>();
        for (Search.Query query : queries) {
            int round = query.loaded().stream()
                    .mapToInt(column -> roundOf.getOrDefault(column, -1) + 1)
                    .max()
                    .orElse(0);
            while (round < rounds.size() && !hasRoom(rounds.get(round), query)) {
                round++;
            }
            if (round == rounds.size()) {
                rounds.add(new ArrayList<>());
            }
            rounds.get(round).add(query);
            roundOf.put(query.result(), round);
        }
        return rounds;
    }

    /** More totals than this would not fit in the processor's registers beside the rest. */
    private static boolean hasRoom(List<Search.Query> round, Search.Query query) {
        return round.get(0).search().equals(query.search())
                && round.stream().mapToInt(PairLoop::totalsOf).sum() < 12;
    }

    /** Fills the columns of the results, if the group has this substep. */
    public void run(int substep) {
        if (substep >= group.activity.substeps || group.activity.awakeRows() == 0) {
            return;
        }
        if (isOnDevice()) {
            runOnDevice();
            return;
        }
        group.table.mirror.handOver();
        for (int i = 0; i < rounds.size() && group.table.count() > 0; i++) {
            Round round = rounds.get(i);
            if (round.sorts) {
                round.search.sort();
            }
            round.search.run(round.loop);
        }
    }

    private boolean isOnDevice() {
        return group.placement.isOnDevice()
                && rounds.stream()
                        .allMatch(round -> round.loop.queries.get(0).search().isOnDevice());
    }

    private void runOnDevice() {
        if (onDevice.isEmpty()) {
            onDevice = rounds.stream()
                    .map(round -> new DeviceSearch(round.loop.queries))
                    .toList();
        }
        for (int i = 0; i < rounds.size(); i++) {
            onDevice.get(i).run(i > 0 && rounds.get(i).search.equals(rounds.get(i - 1).search));
        }
    }

    public Stream<Column> results() {
        return rounds.stream().flatMap(round -> round.loop.queries.stream()).map(Search.Query::result);
    }

    /** Cuts shorter the loops that proved too long to vectorise, and returns whether there were any. */
    public boolean recut() {
        return rounds.stream().filter(round -> round.loop.program().recut()).count() > 0;
    }

    public String describe() {
        List<Program> loops = rounds.stream().map(round -> round.loop.program()).toList();
        String among = rounds.stream()
                .flatMap(round -> round.loop.queries.get(0).search().others.stream())
                .map(other -> other.name)
                .distinct()
                .collect(Collectors.joining(", "));
        String runner = isOnDevice() ? "GPU" : Program.describe(loops);
        return name + " (neighbours: " + runner + "; among " + (among.isEmpty() ? "no group" : among) + ")";
    }
}
