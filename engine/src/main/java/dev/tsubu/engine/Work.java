package dev.tsubu.engine;

/** Something to do to one group's rows, in tasks that may run on any thread. */
interface Work {
    Group group();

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
