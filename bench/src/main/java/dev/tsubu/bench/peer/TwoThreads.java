package dev.tsubu.bench.peer;

import java.util.concurrent.locks.LockSupport;
import java.util.function.IntConsumer;
import org.jspecify.annotations.Nullable;

/** Runs a task on the caller's thread and one other, with no garbage. Each spins a little before it parks. */
final class TwoThreads implements AutoCloseable {
    private static final long SPIN_NANOS = 200_000;

    private final Thread second = new Thread(this::serve, "cell list");
    private volatile @Nullable Thread caller;
    private volatile @Nullable IntConsumer pending;
    private volatile @Nullable RuntimeException failure;
    private volatile boolean closed;

    TwoThreads() {
        second.setDaemon(true);
        second.start();
    }

    /** Calls it with 0 and with 1, and returns when both are done. */
    void run(IntConsumer task) {
        caller = Thread.currentThread();
        pending = task;
        LockSupport.unpark(second);
        task.accept(0);
        long since = System.nanoTime();
        while (pending != null) {
            pause(since);
        }
        if (failure != null) {
            throw new IllegalStateException("The second thread failed", failure);
        }
    }

    private void serve() {
        long since = System.nanoTime();
        while (!closed) {
            IntConsumer task = pending;
            if (task == null) {
                pause(since);
                continue;
            }
            try {
                task.accept(1);
            } catch (RuntimeException e) {
                failure = e;
            }
            pending = null;
            LockSupport.unpark(caller);
            since = System.nanoTime();
        }
    }

    private static void pause(long since) {
        if (System.nanoTime() - since < SPIN_NANOS) {
            Thread.onSpinWait();
        } else {
            LockSupport.park();
        }
    }

    @Override
    public void close() {
        closed = true;
        LockSupport.unpark(second);
    }
}
