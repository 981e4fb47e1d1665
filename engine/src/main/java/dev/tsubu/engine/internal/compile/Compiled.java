package dev.tsubu.engine.internal.compile;

import dev.tsubu.engine.column.Column;
import java.util.List;
import java.util.Set;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** An {@link Outline}, cut into loops. It moves them from scalar kernels to vector ones as those become warm. */
final class Compiled {
    private static final int SMALLEST_BUDGET = 15;

    final Listing listing;
    final Set<Column> loaded;

    /** Operations on a row that takes no branch. */
    final int cost;

    final boolean kills;

    private final boolean overOthers;
    private final List<Long> boundaries;
    private final Strategy strategy;
    private final AtomicBoolean closed;
    private final Predicate<Loop> isReady = this::isReady;
    private final Predicate<Loop> isReadyForList = loop -> isReady(loop) && this.parts.common.listedWidth() > 1;
    private Parts parts;
    private @Nullable GlslWriter glsl;
    private int budget = Cutter.BUDGET;
    private int rowsWanted;

    /** What runs on every row, and what then corrects the rows where a condition holds; see {@link Speculation}. */
    record Parts(Routine common, @Nullable Routine rare) {
        int pieces() {
            return common.pieces.length + (rare == null ? 0 : rare.pieces.length);
        }

        int scalarPieces() {
            return common.scalarPieces() + (rare == null ? 0 : rare.scalarPieces());
        }
    }

    Compiled(Listing listing, List<Long> boundaries, Strategy strategy, AtomicBoolean closed) {
        this.listing = listing;
        this.boundaries = boundaries;
        this.strategy = strategy;
        this.closed = closed;
        loaded = listing.values.stream()
                .filter(v -> v.op.isLoad())
                .map(Value::column)
                .collect(Collectors.toSet());
        cost = (int) listing.values.stream()
                .filter(v -> !v.uniform && v.branch == null)
                .count();
        overOthers = listing.isOverOthers();
        if (!overOthers && listing.values.stream().anyMatch(v -> v.op.readsOther())) {
            throw new IllegalArgumentException(
                    "A neighbour's value is used outside the function that was given the neighbour; return it from there, to be summed or chosen");
        }
        kills = listing.values.stream().anyMatch(v -> Scratch.FLAGS.equals(v.payload));
        parts = strategy == Strategy.REFERENCE ? new Parts(new Routine(listing), null) : cut();
    }

    /**
     * Returns the loops for a run over so many rows. Each piece changes over when its own vector kernel is warm, so the
     * common part need not wait for a long rare one.
     */
    Parts partsFor(int rows) {
        if (strategy != Strategy.SCALAR && parts.scalarPieces() > 0) {
            recut();
            rowsWanted = rows;
            if (overOthers) {
                parts.common.vectoriseTogether(isReady);
            } else {
                parts.common.vectorise(isReady);
            }
            if (parts.rare != null) {
                parts.rare.vectorise(isReadyForList);
            }
        }
        return parts;
    }

    GlslWriter glsl() {
        if (glsl == null) {
            glsl = new GlslWriter(listing);
        }
        return glsl;
    }

    /** If a piece proved too long for this JVM to vectorise, cuts all again, shorter, and returns true. */
    boolean recut() {
        boolean tooLong = parts.common.isGivenUp() || (parts.rare != null && parts.rare.isGivenUp());
        if (!tooLong || strategy != Strategy.AUTO || budget <= SMALLEST_BUDGET) {
            return false;
        }
        budget = budget * 2 / 3;
        parts = cut();
        partsFor(Integer.MAX_VALUE);
        return true;
    }

    private boolean isReady(Loop loop) {
        return strategy == Strategy.VECTOR || loop.isWarmFor(rowsWanted, closed);
    }

    private Parts cut() {
        if (listing.values.stream().noneMatch(Value::closesBranch)) {
            Structure.Walk walk = overOthers ? Structure.Walk.OTHERS : Structure.Walk.ROWS;
            return new Parts(new Cutter(listing, boundaries, Deposit.resultSlots(listing), walk, budget).cut(), null);
        }
        Speculation split = new Speculation(listing);
        Listing common = new Listing(split.common, listing.columns);
        Listing rare = new Listing(split.rare, listing.columns).withoutLoneBranch();
        return new Parts(
                new Cutter(common, boundaries, split.slots(), Structure.Walk.ROWS, budget).cut(),
                new Cutter(rare, boundaries, split.slots(), Structure.Walk.LISTED, budget).cut());
    }
}
