package dev.tsubu.engine.internal.compile;

import java.util.concurrent.atomic.AtomicBoolean;
import java.util.concurrent.atomic.AtomicLong;
import org.jspecify.annotations.Nullable;

/** The kernels of one structure, shared by every piece in the process that has it. */
final class Loop {

    /** Rows after which a loop has shown that it is worth the second or so of background work that warming takes. */
    private static final int ROWS_BEFORE_WARMING = 20_000;

    /** Loops are kept after their last user is gone, so that a scene that comes back finds them warm. */
    private static final Recent<Structure, Loop> CACHE = new Recent<>();

    final Structure structure;
    private final Kernel scalar;
    private final AtomicLong rowsRun = new AtomicLong();
    private final AtomicBoolean submitted = new AtomicBoolean();
    private @Nullable Kernel vector;
    private volatile boolean warm;
    private volatile AtomicBoolean lastUserIsGone = new AtomicBoolean();
    private volatile boolean givenUp;

    private Loop(Structure structure) {
        this.structure = structure;
        scalar = new ScalarWriter(structure).define();
    }

    static Loop of(Structure structure) {
        return CACHE.get(structure, Loop::new);
    }

    Kernel scalar() {
        return scalar;
    }

    synchronized Kernel vector() {
        if (vector == null) {
            vector = new VectorWriter(structure, 0).define();
        }
        return vector;
    }

    /** Replaces the vector kernel, while it is not yet warm, by one with so many idle operations; see {@link VectorWriter}. */
    synchronized void shim(int operations) {
        vector = new VectorWriter(structure, operations).define();
    }

    /** Returns whether the vector kernel is fast yet, and has it warmed once it has been wanted for enough rows. */
    boolean isWarmFor(int rows, AtomicBoolean userIsGone) {
        lastUserIsGone = userIsGone;
        if (rowsRun.addAndGet(rows) >= ROWS_BEFORE_WARMING
                && !submitted.get()
                && !WarmUp.isPaused()
                && !submitted.getAndSet(true)) {
            WarmUp.submit(this);
        }
        return warm;
    }

    /** Whether the simulation that last ran it has closed. */
    boolean isAbandoned() {
        return lastUserIsGone.get();
    }

    /** Gives up its turn to be warmed, until it is next run. */
    void postpone() {
        submitted.set(false);
    }

    /** Whether the warm-up ended without the vector kernel becoming fast. */
    boolean isGivenUp() {
        return givenUp;
    }

    void warmUpEnded(boolean fast) {
        warm = fast;
        givenUp = !fast;
    }
}
