package dev.tsubu.engine.internal.search;

import static java.util.Objects.requireNonNull;

import dev.tsubu.engine.column.VectorColumn;
import dev.tsubu.engine.internal.table.Table;
import dev.tsubu.engine.internal.work.Workers;
import java.util.List;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Carries out one {@link Search} on the CPU: it sorts working copies, runs the loops, and leaves the results by row. */
final class NeighbourSearch {
    /** Slots in a task of the loop. */
    private static final int TASK = 256;

    private static final int VISITS = 40;
    private static final int COST_OF_COPY = 40;

    private final Search search;
    private final Workers workers;
    private final Cells cells;
    private final Reaches reaches;
    private final SpatialOrder own;
    private final SpatialOrder others;
    private final @Nullable Visitor[] visitors;
    private final Workers.Job filling = this::fill;
    private final Workers.Job visiting = this::visit;
    private final Workers.Job returning = (chunk, worker) -> giveBack(chunk);
    private @Nullable PairLoop running;
    private float[][] columns = new float[0][];

    /** By row. */
    private int[] slotOf = new int[0];

    /** Holds i at i. */
    private int[] slots = new int[0];

    NeighbourSearch(Search search) {
        this.search = search;
        workers = search.group.simulation.workers;
        cells = new Cells(search.group.simulation.dimensions);
        reaches = new Reaches(search);
        own = new SpatialOrder(List.of(search.group), cells, workers);
        others = search.isAmongOwnOnly() ? own : new SpatialOrder(search.others, cells, workers);
        visitors = new Visitor[workers.size()];
    }

    PairLoop compile(List<Search.Query> queries) {
        return new PairLoop(queries, own, others);
    }

    void sort() {
        reaches.update();
        cells.fit(reaches.usual > 0 ? reaches.usual : smallLength(), reaches.longest, search.box);
        own.update(others.equals(own));
        if (!others.equals(own)) {
            others.update(true);
        }
        slotOf = slotOf.length >= own.room() ? slotOf : new int[own.room()];
        slots = slots.length >= others.room() + Visitor.STRIDE
                ? slots
                : IntStream.range(0, others.room() + Visitor.STRIDE).toArray();
    }

    /** With no reach only particles at one point meet, and any cell will do that is small beside the group. */
    private double smallLength() {
        Table table = search.group.table;
        float[] x = (float[]) table.view(VectorColumn.POSITION.x());
        double length = 1e-6 * (Math.abs(x[0]) + Math.abs(x[table.count() / 2]) + Math.abs(x[table.count() - 1]));
        return length > 0 && Double.isFinite(length) ? length : 1e-6;
    }

    void run(PairLoop loop) {
        running = loop;
        int among = search.others.indexOf(search.group);
        loop.prepare(among < 0 ? 0 : others.points.starts[among]);
        columns = columns.length >= loop.results.length ? columns : new float[loop.results.length][];
        for (int query = 0; query < loop.results.length; query++) {
            columns[query] =
                    (float[]) search.group.table.array(loop.queries.get(query).result());
        }
        int longer = Math.max(own.count(), others.count());
        workers.run(filling, 1 + Points.chunks(longer), (long) longer * COST_OF_COPY);
        workers.run(visiting, (own.count() + TASK - 1) / TASK, (long) own.count() * VISITS * loop.cost());
        int rows = own.points.particles();
        workers.run(returning, Points.chunks(rows), (long) rows * COST_OF_COPY);
    }

    /** The first task alone writes by row, since threads that all did would fight over every cache line. */
    private void fill(int task, int worker) {
        if (task == 0) {
            int[] particles = own.particles;
            for (int slot = 0, count = own.count(); slot < count; slot++) {
                if (particles[slot] >= 0) {
                    slotOf[particles[slot]] = slot;
                }
            }
            return;
        }
        int from = (task - 1) * Points.CHUNK;
        PairLoop loop = requireNonNull(running);
        loop.fillOwn(from, Math.min(own.count(), from + Points.CHUNK), search.group.simulation.scratch(worker));
        loop.fillOthers(from, Math.min(others.count(), from + Points.CHUNK));
    }

    private void visit(int task, int worker) {
        Visitor visitor = visitors[worker];
        if (visitor == null) {
            visitor = new Visitor(own, others, cells, reaches, search.group.simulation.scratch(worker));
            visitors[worker] = visitor;
        }
        visitor.visit(requireNonNull(running), task * TASK, Math.min(own.count(), (task + 1) * TASK), slots);
    }

    private void giveBack(int chunk) {
        float[][] results = requireNonNull(running).results;
        int[] slot = slotOf;
        int to = Math.min(own.points.particles(), (chunk + 1) * Points.CHUNK);
        for (int query = 0; query < results.length; query++) {
            float[] sorted = results[query];
            float[] byRow = columns[query];
            for (int row = chunk * Points.CHUNK; row < to; row++) {
                byRow[row] = sorted[slot[row]];
            }
        }
    }
}
