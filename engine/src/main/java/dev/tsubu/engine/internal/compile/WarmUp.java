package dev.tsubu.engine.internal.compile;

import com.sun.management.ThreadMXBean;
import java.lang.management.ManagementFactory;
import java.util.Arrays;
import java.util.List;
import java.util.Queue;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentLinkedQueue;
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

    /** Rounds for which a loop that C2 has compiled may go on allocating, as it does while only entered in mid-run. */
    private static final int GRACE = 150;

    /** Tries at a loop that comes out with a few vectors on the heap. */
    private static final int TRIES = 4;

    /** A vector on the heap takes more than this, so a loop that averages less for an instruction has been compiled. */
    private static final int FEW_BYTES = 12;

    /** The loops that wait: first those that every row runs, and then the rare parts. */
    private static final List<Queue<Loop>> WAITING =
            List.of(new ConcurrentLinkedQueue<>(), new ConcurrentLinkedQueue<>());

    private enum Outcome {
        FAST,
        NEARLY,
        SLOW
    }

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

    private static boolean primed;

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
        WAITING.get(loop.structure.sparse() ? 1 : 0).add(loop);
        EXECUTOR.execute(() -> {
            try {
                warm(WAITING.get(WAITING.get(0).isEmpty() ? 1 : 0).remove());
            } finally {
                PENDING.decrementAndGet();
            }
        });
    }

    private static void warm(Loop loop) {
        if (Vectors.WIDTH == 1) {
            tellOnce("Tsubu runs several times faster with the JVM option --add-modules jdk.incubator.vector");
        } else if (hopeless) {
            tellOnce("This JVM does not compile vector loops, so Tsubu runs scalar ones");
        } else if (!loop.standsDown()) {
            prime();
            Outcome outcome = exercise(loop);
            for (int tries = 1; outcome == Outcome.NEARLY && tries < TRIES; tries++) {
                loop.shim(tries);
                outcome = exercise(loop);
            }
            hopeless = outcome == Outcome.SLOW && loop.structure.code().size() < SMALL;
            loop.warmUpEnded(outcome == Outcome.FAST);
        }
    }

    /** The first reinterpretation loads classes whose absence C2 has relied on, and it then throws every warm loop away. */
    private static void prime() {
        if (!primed) {
            primed = true;
            List<Instruction> code = List.of(
                    new Instruction(Op.LOAD_INT, List.of(), 0, 0),
                    new Instruction(Op.AS_FLOAT, List.of(0), 0, 0),
                    new Instruction(Op.AS_INT, List.of(1), 0, 0));
            int[] zeros = new int[Vectors.MAX_WIDTH];
            new VectorWriter(new Structure(code, false), 0)
                    .define()
                    .run(new Object[] {zeros}, new float[0][], zeros, zeros, 0, 1, zeros, 0, 0, zeros);
        }
    }

    private static void tellOnce(String message) {
        if (!TOLD.getAndSet(true)) {
            Vectors.LOG.log(System.Logger.Level.INFO, message);
        }
    }

    private static Outcome exercise(Loop loop) {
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
        long few = (long) FEW_BYTES * ports * VECTORS_PER_CALL * CALLS_PER_ROUND;
        for (int round = 0, nearly = 0; round < PATIENCE; round++) {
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
            long bytes = threads.getCurrentThreadAllocatedBytes() - allocated;
            if (bytes == 0) {
                return Outcome.FAST;
            } else if (bytes < few && ++nearly > GRACE) {
                return Outcome.NEARLY;
            }
            // Leaves the processor to the simulation and the compiler.
            LockSupport.parkNanos(TimeUnit.MILLISECONDS.toNanos(1));
        }
        return Outcome.SLOW;
    }
}
