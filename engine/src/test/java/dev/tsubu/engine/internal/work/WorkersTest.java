package dev.tsubu.engine.internal.work;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.atomic.AtomicBoolean;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;

class WorkersTest {
    /** A timed wait would show as that state, and lasts a whole tick of the clock on Windows. */
    @Test
    @Timeout(20)
    void theCallerSleepsUntilTheLastWorkerWakesIt() {
        Thread caller = Thread.currentThread();
        AtomicBoolean started = new AtomicBoolean();
        Set<Thread.State> seen = ConcurrentHashMap.newKeySet();
        try (Workers workers = new Workers(2)) {
            workers.run(
                    (task, worker) -> {
                        started.compareAndSet(false, worker > 0);
                        while (worker == 0 ? !started.get() : !seen.contains(Thread.State.WAITING)) {
                            seen.add(caller.getState());
                        }
                    },
                    2,
                    Long.MAX_VALUE);
        }
        assertThat(seen).contains(Thread.State.WAITING).doesNotContain(Thread.State.TIMED_WAITING);
    }
}
