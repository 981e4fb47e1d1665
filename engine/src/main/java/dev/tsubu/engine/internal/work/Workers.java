package dev.tsubu.engine.internal.work;

import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.atomic.AtomicIntegerArray;
import java.util.concurrent.locks.LockSupport;
import org.apache.commons.lang3.exception.ExceptionUtils;
import org.jspecify.annotations.Nullable;

/**
 * Runs the tasks of one job at a time, on the caller and on threads of its own. The JDK's pools allocate for every
 * task and wake too slowly for jobs of a fraction of a millisecond.
 */
public final class Workers implements AutoCloseable {
    /** Below this many operations a job is over before another thread could join in. */
    private static final long WORTH_SHARING = 500_000;

    /** How long an idle worker stays awake: enough to bridge the gap between the jobs of one step. */
    private static final long SPIN_NANOS = 100_000;

    /** Ints in a cache line. */
    private static final int CACHE_LINE = 16;

    /** Independent tasks, numbered from 0. */
    public interface Job {
        /** Runs a task on worker 0, the caller, or a higher one. */
        void run(int task, int worker);
    }

    private static final Job NO_JOB = (task, worker) -> {};

    private final int size;
    private final List<Thread> threads = new CopyOnWriteArrayList<>();
    private final AtomicInteger unclaimed = new AtomicInteger();
    private final AtomicInteger unfinished = new AtomicInteger();
    private final AtomicInteger asleep = new AtomicInteger();

    /** For each worker, the next task of its own share. It meets the same rows in job after job, and has them in cache. */
    private final AtomicIntegerArray cursors;

    private volatile boolean closed;
    private @Nullable Thread caller;

    /** The caller, while it sleeps until the last task is done. */
    private volatile @Nullable Thread waiter;

    // Published by the write to `unclaimed`, and unchanged while any claimed task is unfinished.
    private Job job = NO_JOB;
    private int tasks;

    private @Nullable Throwable failure;
    private int failedTask;

    /** Makes a pool of {@code size} threads, the caller included. They start with the first job that needs them. */
    public Workers(int size) {
        this.size = size;
        cursors = new AtomicIntegerArray(size * CACHE_LINE);
    }

    public int size() {
        return size;
    }

    /** The thread whose job is running, or null if none is. */
    public @Nullable Thread caller() {
        return caller;
    }

    /** Whether a thread is one of its own. */
    public boolean owns(Thread thread) {
        return threads.contains(thread);
    }

    /** Runs all the tasks and returns when they are done. If some throw, it throws what the first of them did. */
    public void run(Job job, int tasks, long operations) {
        caller = Thread.currentThread();
        try {
            if (size > 1 && tasks > 1 && operations >= WORTH_SHARING && !closed) {
                share(job, tasks);
            } else {
                for (int task = 0; task < tasks; task++) {
                    attempt(job, task, 0);
                }
            }
        } finally {
            caller = null;
        }
        Throwable thrown = failure;
        if (thrown != null) {
            failure = null;
            ExceptionUtils.asRuntimeException(thrown);
        }
    }

    private void share(Job job, int tasks) {
        this.job = job;
        this.tasks = tasks;
        for (int worker = 0; worker < size; worker++) {
            cursors.lazySet(worker * CACHE_LINE, shareStart(worker));
        }
        unfinished.set(tasks);
        unclaimed.set(tasks);
        while (threads.size() < size - 1) {
            start(threads.size() + 1);
        }
        if (asleep.get() > 0) {
            for (int i = 0; i < Math.min(threads.size(), tasks - 1); i++) {
                LockSupport.unpark(threads.get(i));
            }
        }
        drain(0);
        for (long start = System.nanoTime(); unfinished.get() > 0; ) {
            if (System.nanoTime() - start < SPIN_NANOS) {
                Thread.onSpinWait();
            } else {
                // Not a timed park, which on Windows lasts up to 15 ms. It is announced before the last look.
                waiter = caller;
                if (unfinished.get() > 0) {
                    LockSupport.park(this);
                }
                waiter = null;
            }
        }
        this.job = NO_JOB;
    }

    private void start(int worker) {
        Thread thread = new Thread(() -> serve(worker), "tsubu-worker-" + worker);
        thread.setDaemon(true);
        threads.add(thread);
        thread.start();
    }

    private void serve(int worker) {
        long idleSince = System.nanoTime();
        while (!closed) {
            if (unclaimed.get() > 0) {
                drain(worker);
                idleSince = System.nanoTime();
            } else if (System.nanoTime() - idleSince < SPIN_NANOS) {
                Thread.onSpinWait();
            } else {
                // Counted as asleep before the last look, so that a job posted in between is seen by one side.
                asleep.incrementAndGet();
                if (unclaimed.get() == 0) {
                    LockSupport.park(this);
                }
                asleep.decrementAndGet();
                idleSince = System.nanoTime();
            }
        }
    }

    private void drain(int worker) {
        for (int left = unclaimed.get(); left > 0; left = unclaimed.get()) {
            if (unclaimed.compareAndSet(left, left - 1)) {
                attempt(job, take(worker), worker);
                if (unfinished.decrementAndGet() == 0) {
                    LockSupport.unpark(waiter);
                }
            }
        }
    }

    private void attempt(Job job, int task, int worker) {
        try {
            job.run(task, worker);
        } catch (Throwable thrown) {
            fail(task, thrown);
        }
    }

    /** Takes a task from the worker's own share or else another's. The caller's claim ensures that there is one. */
    private int take(int worker) {
        for (int owner = worker; ; owner = (owner + 1) % size) {
            int task = cursors.getAndIncrement(owner * CACHE_LINE);
            if (task < shareStart(owner + 1)) {
                return task;
            }
        }
    }

    private int shareStart(int worker) {
        return (int) (((long) tasks * worker + size - 1) / size);
    }

    private synchronized void fail(int task, Throwable thrown) {
        if (failure == null || task < failedTask) {
            failure = thrown;
            failedTask = task;
        }
    }

    /** Ends the threads and waits for them. */
    @Override
    public void close() {
        closed = true;
        threads.forEach(LockSupport::unpark);
        try {
            for (Thread thread : threads) {
                thread.join();
            }
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        }
    }
}
