package dev.tsubu.engine.internal.compile;

import com.sun.management.ThreadMXBean;
import java.lang.management.ManagementFactory;
import java.util.Arrays;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.ThreadPoolExecutor;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.locks.LockSupport;
import java.util.stream.IntStream;

/**
 * Runs cold vector kernels on dummy rows, on a thread of its own, until C2 has compiled them. Until then they are
 * hundreds of times slower than scalar ones and put every vector on the heap, which is how the moment is recognised.
 */
public final class WarmUp {
    private static final int VECTORS_PER_CALL = 24;
    private static final int CALLS_PER_ROUND = 16;
    private static final int SMALL = 25;

    /** Rounds after which a loop is given up. C2 needs about a hundred, and counting them allows for a busy machine. */
    private static final int PATIENCE = 2000;

    /** Its thread ends when the queue has been empty for a second. */
    private static final ThreadPoolExecutor EXECUTOR =
            new ThreadPoolExecutor(0, 1, 1, TimeUnit.SECONDS, new LinkedBlockingQueue<>(), task -> {
                Thread thread = new Thread(task, "tsubu-warm-up");
                thread.setDaemon(true);
                return thread;
            });

    private static final AtomicInteger PENDING = new AtomicInteger();
    private static final AtomicBoolean TOLD = new AtomicBoolean();

    /** Set, on the warm-up thread, when even a small loop stays slow, as it does without C2. */
    private static boolean hopeless;

    private WarmUp() {}

    /** Waits until every loop queued so far is warm or was given up. */
    public static void await() {
        CompletableFuture.runAsync(() -> {}, EXECUTOR).join();
    }

    /** Whether any loop is waiting or being warmed. */
    public static boolean isBusy() {
        return PENDING.get() > 0;
    }

    static void submit(Loop loop) {
        PENDING.incrementAndGet();
        EXECUTOR.execute(() -> {
            if (Vectors.WIDTH == 1) {
                tellOnce("Tsubu runs several times faster with the JVM option --add-modules jdk.incubator.vector");
            } else if (hopeless) {
                tellOnce("This JVM does not compile vector loops, so Tsubu runs scalar ones");
            } else if (!loop.standsDown()) {
                boolean fast = warm(loop);

                hopeless = !fast && loop.structure.code().size() < SMALL;
                loop.warmUpEnded(fast);
            }
            PENDING.decrementAndGet();
        });
    }

    private static void tellOnce(String message) {
        if (!TOLD.getAndSet(true)) {
            Vectors.LOG.log(System.Logger.Level.INFO, message);
        }
    }

    private static boolean warm(Loop loop) {
        int ports = loop.structure.code().size();
        int length = (VECTORS_PER_CALL + CALLS_PER_ROUND) * Vectors.MAX_WIDTH;
        float[][] scratch = new float[ports][length];
        Object[] columns = Arrays.copyOf(scratch, ports, Object[].class);
        for (Instruction instruction : loop.structure.code()) {
            if (instruction.op() == Op.LOAD_INT || instruction.op() == Op.STORE_INT) {
                columns[instruction.operand()] = new int[length];
            }
        }
        int[] wiring = IntStream.range(0, ports).toArray();
        int[] registers = new int[ports];
        int[] list = new int[length];
        int[] shifts = new int[Scratch.SHIFTS];
        Kernel kernel = loop.vector();
        ThreadMXBean threads = ManagementFactory.getPlatformMXBean(ThreadMXBean.class);
        for (int round = 0; round < PATIENCE; round++) {
            long allocated = threads.getCurrentThreadAllocatedBytes();
            for (int call = 0; call < CALLS_PER_ROUND; call++) {
                // Long, short and unaligned ranges: a case that C2 has not seen would send the loop back to the
                // interpreter.
                int vectors = call < 2 ? 1 : VECTORS_PER_CALL;
                Arrays.fill(list, 0, vectors, call);
                int to = call + vectors * Vectors.WIDTH - call % Vectors.WIDTH;
                kernel.run(
                        columns,
                        scratch,
                        registers,
                        wiring,
                        call,
                        to,
                        list,
                        loop.structure.sparse() ? vectors : 0,
                        call & 1,
                        shifts);
            }
            if (threads.getCurrentThreadAllocatedBytes() == allocated) {
                return true;
            }
            // Leaves the processor to the simulation and the compiler.
            LockSupport.parkNanos(TimeUnit.MILLISECONDS.toNanos(1));
        }
        return false;
    }
}
