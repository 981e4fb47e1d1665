package dev.tsubu.engine.internal.sweep;

import dev.tsubu.engine.internal.entity.GroupState;

/** Something to do to one group's rows, in tasks that may run on any thread. */
public interface Work {
    GroupState group();

    /** Who to blame if it throws. */
    String name();

    /** Gets ready, on the calling thread, and returns the number of tasks. */
    int prepare();

    /** Estimates its size, once it is prepared. */
    long operations();

    void run(int task, int worker);

    /** Cuts its loops shorter if one proved too long to vectorise, and returns whether it did. */
    default boolean recut() {
        return false;
    }

    /** Says how it runs, for the printed schedule. */
    String describe();
}
