package dev.tsubu.engine.internal.compile;

import dev.tsubu.engine.column.Column;
import dev.tsubu.engine.formula.Backend;
import dev.tsubu.engine.internal.table.Table;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** An expression, ready to run over blocks of rows on any back end. */
public final class Program {
    /** The most rows in one call: few enough that they are still in cache for the next piece. */
    public static final int BLOCK = 1024;

    private static final int SMALLEST_BUDGET = 15;

    private final Backend backend;
    private final AtomicBoolean closed;
    private final Set<Column> loaded;
    private final Listing listing;
    private final List<Long> boundaries;
    private final int cost;
    private final boolean kills;
    private Routine common;
    private @Nullable GlslWriter glsl;
    private @Nullable Routine rare;
    private Loop[] loops = new Loop[0];
    private int budget = Cutter.BUDGET;
    private int rowsWanted;
    private final Predicate<Loop> isReady = this::isReady;
    private final Predicate<Loop> isReadyForList = loop -> isReady(loop) && this.common.listedWidth() > 1;

    /** Takes a flag that is set when its simulation closes. */
    public Program(Expression expression, Backend backend, AtomicBoolean closed) {
        this.closed = closed;
        this.backend = backend;
        listing = new Listing(expression.stores());
        loaded = listing.values.stream()
                .filter(v -> v.op.isLoad())
                .map(Value::column)
                .collect(Collectors.toSet());
        cost = (int) listing.values.stream()
                .filter(v -> !v.uniform && v.branch == null)
                .count();
        boundaries = expression.boundaries();
        kills = expression.flag() != null;

        common = backend == Backend.REFERENCE ? new Routine(listing) : cut();
    }

    /** Cuts it into pieces, and returns the common part. */
    private Routine cut() {
        Routine first;
        if (listing.values.stream().noneMatch(Value::closesBranch)) {
            first = new Cutter(listing, boundaries, 1, false, budget).cut();
        } else {
            Speculation parts = new Speculation(listing);
            first = new Cutter(new Listing(parts.common, columns()), boundaries, parts.slots(), false, budget).cut();
            rare = new Cutter(
                            new Listing(parts.rare, columns()).withoutLoneBranch(),
                            boundaries,
                            parts.slots(),
                            true,
                            budget)
                    .cut();
        }
        loops = Stream.of(first, rare)
                .filter(Objects::nonNull)
                .flatMap(routine -> Arrays.stream(routine.pieces))
                .map(piece -> piece.loop)
                .toArray(Loop[]::new);
        return first;
    }

    /** The columns that it reads or writes, in the order that {@link #run} takes their arrays. */
    public List<Column> columns() {
        return listing.columns;
    }

    /** The columns whose old values it reads. */
    public Set<Column> loaded() {
        return loaded;
    }

    /** Whether it leaves a flag for each row that dies. */
    public boolean kills() {
        return kills;
    }

    /** Operations on a row that takes no branch. */
    public int cost() {
        return cost;
    }

    /** Says how it runs at present, such as "vector x16, 2 pieces". */
    public String describe() {
        if (backend == Backend.REFERENCE) {
            return "interpreted";
        }
        vectorise(0);
        String kernels = scalarPieces() == 0
                ? "vector x" + Vectors.WIDTH
                : scalarPieces() < loops.length ? "partly scalar" : "scalar";
        return kernels + (loops.length > 1 ? ", " + loops.length + " pieces" : "");
    }

    /** Reads the settings and chooses the kernels, for a run over so many rows. */
    public void prepare(int rows) {
        vectorise(rows);
        common.readUniforms();
        if (rare != null) {
            rare.readUniforms();
        }
    }

    /** Runs it over rows of a table that is on its device. */
    public void runOnDevice(Table table, int from, int to) {
        if (glsl == null) {
            glsl = new GlslWriter(listing);
        }
        table.mirror.run(glsl.source, glsl.columns, glsl::arguments, from, to, kills);
    }

    /** Runs one block. It may write on to a whole vector, so a block is whole vectors unless it is the table's last. */
    public void run(Object[] arrays, int from, int to, Scratch scratch) {
        int marked = common.run(arrays, from, to, scratch);
        if (marked > 0 && rare != null) {
            scratch.listVectors(marked, from, common.listedWidth());
            if (rare.scalarPieces() > 0) {
                scratch.listRows(common.listedWidth(), to);
            }
            rare.run(arrays, from, to, scratch);
        }
    }

    /** If a piece proved too long for this JVM to vectorise, cuts all again, shorter, and returns true. */
    public boolean recut() {
        boolean tooLong = false;
        for (Loop loop : loops) {
            tooLong |= loop.isGivenUp();
        }
        if (!tooLong || backend != Backend.AUTO || budget <= SMALLEST_BUDGET) {
            return false;
        }
        budget /= 2;
        common = cut();
        Arrays.stream(loops).forEach(loop -> loop.isWarmFor(Integer.MAX_VALUE, closed));
        return true;
    }

    /** Each piece changes over when its own loop is warm, so the common part need not wait for a long rare one. */
    private void vectorise(int rows) {
        if (backend != Backend.SCALAR && scalarPieces() > 0) {
            recut();
            rowsWanted = rows;
            common.vectorise(isReady);
            if (rare != null) {
                rare.vectorise(isReadyForList);
            }
        }
    }

    private boolean isReady(Loop loop) {
        return backend == Backend.VECTOR || loop.isWarmFor(rowsWanted, closed);
    }

    private int scalarPieces() {
        return common.scalarPieces() + (rare == null ? 0 : rare.scalarPieces());
    }
}
