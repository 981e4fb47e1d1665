package dev.tsubu.demos.gallery;

import dev.tsubu.engine.Simulation;
import dev.tsubu.engine.Snapshot;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;

/** The recent past of a playing scene, as snapshots to scrub through. */
final class Timeline {
    /** In bytes; the oldest snapshots go to keep within it. */
    private static final long BUDGET = Math.min(256L << 20, Runtime.getRuntime().maxMemory() / 8);

    /** The least simulated seconds between two. */
    private static final double INTERVAL = 0.1;

    /** How many times as long as a snapshot took must pass before the next, so that they cost 2% of the time. */
    private static final int PATIENCE = 50;

    private static final int MOST = 1200;

    private final Simulation simulation;
    private final List<Snapshot> moments = new ArrayList<>();

    private long bytes;
    private long notBefore = System.nanoTime();
    private int shown = -1;
    private String trouble = "nothing yet";

    Timeline(Simulation simulation) {
        this.simulation = simulation;
    }

    int size() {
        return moments.size();
    }

    /** The place of the moment that is shown, which is the last unless it was scrubbed. */
    int position() {
        return shown < 0 ? moments.size() - 1 : shown;
    }

    /** Says how far back it reaches, or why it does not. */
    String describe() {
        return !trouble.isEmpty() || moments.isEmpty()
                ? trouble
                : String.format(
                        Locale.ROOT, "from %.1f s, in %d MB", moments.get(0).time(), bytes >> 20);
    }

    /** Call it after time has passed. What lay ahead of a moment that was scrubbed to is then forgotten. */
    void record() {
        if (shown >= 0 && simulation.time() == moments.get(shown).time()) {
            return;
        }
        while (shown >= 0 && moments.size() > shown + 1) {
            forget(moments.size() - 1);
        }
        shown = -1;
        if (System.nanoTime() - notBefore >= 0
                && (moments.isEmpty() || simulation.time() >= latest().time() + INTERVAL)) {
            take();
        }
    }

    /** Goes to a moment. The present is kept first, so that scrubbing to the end comes back to it. */
    void show(int position) {
        if (shown < 0 && simulation.time() > latest().time()) {
            take();
        }
        shown = Math.max(0, Math.min(moments.size() - 1, position));
        simulation.restore(moments.get(shown));
    }

    private Snapshot latest() {
        return moments.get(moments.size() - 1);
    }

    private void take() {
        if (simulation.device().isPresent() || simulation.bytes() > BUDGET / 2) {
            trouble = simulation.device().isPresent() ? "not kept for the GPU" : "too large to keep";
            return;
        }
        long start = System.nanoTime();
        try {
            moments.add(simulation.snapshot());
            bytes += latest().bytes();
            trouble = "";
        } catch (IllegalStateException e) {
            trouble = String.valueOf(e.getMessage());
        }
        notBefore = System.nanoTime() + PATIENCE * (System.nanoTime() - start);
        while (moments.size() > 1 && (bytes > BUDGET || moments.size() > MOST)) {
            forget(0);
        }
    }

    private void forget(int position) {
        bytes -= moments.remove(position).bytes();
    }
}
