package dev.tsubu.systems.internal.matter;

import dev.tsubu.engine.Substep;

/**
 * Shares constraints between threads, with the same result at any thread count. Each body is in a zone. Batch z is the
 * constraints within zones z and z + 1, so the even batches share no body and run at once; then the odd ones; then, alone,
 * one more batch, of the constraints that reach further.
 */
public final class Rounds {
    private final Substep.Task batch;
    private final Substep.Task even;
    private final Substep.Task odd;

    /** Takes what solves the batch of a number. */
    public Rounds(Substep.Task batch) {
        this.batch = batch;
        even = (task, worker) -> batch.run(2 * task, worker);
        odd = (task, worker) -> batch.run(2 * task + 1, worker);
    }

    /** Returns the batch of a constraint whose bodies lie in these zones and between them. */
    public static int batchOf(int lowestZone, int highestZone, int zones) {
        return highestZone - lowestZone <= 1 ? lowestZone : zones;
    }

    /** Solves every batch, which takes so many operations in all. */
    public void solve(Substep substep, int zones, long operations) {
        substep.parallel((zones + 1) / 2, operations / 2, even);
        substep.parallel(zones / 2, operations / 2, odd);
        batch.run(zones, 0);
    }
}
