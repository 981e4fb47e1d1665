package dev.tsubu.engine.internal.snapshot;

import java.util.ArrayList;
import java.util.List;

/** The work of a restore that has to wait for other objects, in the order that it is done. */
final class Deferred {
    /** Sets and maps on a cycle, which wait for their keys' fields. */
    final List<Runnable> refills = new ArrayList<>();

    /** Holders that may be views, which need no filling once what they show has been filled. */
    final List<Runnable> views = new ArrayList<>();

    /** Fields that get their unmodifiable views back. */
    final List<Runnable> swaps = new ArrayList<>();

    /** Entries that methods take, parts before their owners. */
    final List<Runnable> setters = new ArrayList<>();

    static void run(List<Runnable> work) {
        work.forEach(Runnable::run);
        work.clear();
    }
}
