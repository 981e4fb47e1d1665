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

    /** Rounds after which a loop counts as slow. C2 needs about a hundred, and counting them allows for a busy machine. */
    private static final int PATIENCE = 2000;

    /** Rounds for a small loop, or for one that C2 has had in its queue for a while. */
    private static final int SHORT_PATIENCE = 500;

    private static final long FIRST_PAUSE = TimeUnit.SECONDS.toNanos(1);

    /** A loop that any JVM with C2 vectorises. */
    private static final Structure SMALL = new Structure(
            List.of(
                    new Instruction(Op.LOAD_FLOAT, List.of(), 0, 0),
                    new Instruction(Op.ADD, List.of(0, 0), 0, 0),
                    new Instruction(Op.STORE_FLOAT, List.of(1), 0, 0)),
            Structure.Walk.ROWS);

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
        SLOW,
        /** Nothing is being compiled at present, so nothing is known. */
        STARVED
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

    // While the compiler gets no time: when to try again, and how long the next pause is.
    private static volatile long resumesAt = System.nanoTime();
    private static long pause = FIRST_PAUSE;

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

    /** Whether it is too soon after a try that found the compiler at a standstill. */
    static boolean isPaused() {
        return System.nanoTime() - resumesAt < 0;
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
        } else if (lacksC2()) {
            tellOnce("This JVM's options switch off the compiler of vector loops, so Tsubu runs scalar ones");
        } else if (isPaused() || loop.isAbandoned()) {
            loop.postpone();
        } else {
            prime();
            Outcome outcome = attempt(loop);
            for (int tries = 1; outcome == Outcome.NEARLY && tries < TRIES; tries++) {
                loop.shim(tries);
                outcome = attempt(loop);
            }
            if (outcome == Outcome.STARVED) {
                resumesAt = System.nanoTime() + pause;
                pause *= 2;
                loop.shim(0);
                loop.postpone();
            } else {
                pause = FIRST_PAUSE;
                loop.warmUpEnded(outcome == Outcome.FAST);
            }
        }
    }

    /** A loop is blamed for being slow only if it stays so between two proofs that the compiler is at work. */
    private static Outcome attempt(Loop loop) {
        Outcome outcome = exercise(loop.structure, loop.vector(), PATIENCE);
        if (outcome == Outcome.SLOW) {
            outcome = isCompiling() ? exercise(loop.structure, loop.vector(), SHORT_PATIENCE) : Outcome.STARVED;
        }
        return outcome == Outcome.SLOW && !isCompiling() ? Outcome.STARVED : outcome;
    }

    private static boolean isCompiling() {
        return exercise(SMALL, new VectorWriter(SMALL, 0).define(), SHORT_PATIENCE) != Outcome.SLOW;
    }

    /** Only the JVM's own word is taken for it. Another kind of JVM is tried, ever more seldom. */
    private static boolean lacksC2() {
        String mode = System.getProperty("java.vm.info", "");
        return mode.contains("interpreted mode") || mode.contains("emulated-client");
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
            new VectorWriter(new Structure(code, Structure.Walk.ROWS), 0)
                    .define()
                    .run(new Object[] {zeros}, new float[0][], zeros, zeros, 0, 1, zeros, 0, 0, zeros);
        }
    }

    private static void tellOnce(String message) {
        if (!TOLD.getAndSet(true)) {
            Vectors.LOG.log(System.Logger.Level.INFO, message);
        }
    }

    private static Outcome exercise(Structure structure, Kernel kernel, int rounds) {
        int ports = structure.code().size();
        int length = Program.BLOCK;
        boolean overOthers = structure.walk() == Structure.Walk.OTHERS;
        float[][] scratch = new float[ports][length];
        Object[] columns = Arrays.copyOf(scratch, ports, Object[].class);
        for (Instruction instruction : structure.code()) {
            switch (instruction.op()) {
                case LOAD_INT, STORE_INT, OTHER_INT, OTHER_INDEX -> columns[instruction.operand()] = new int[length];
                case CHOSEN -> columns[instruction.operand()] = scratch;
                default -> {}
            }
        }
        int[] wiring = IntStream.range(0, ports).toArray();
        int[] registers = new int[ports];
        int[] list = new int[length];
        int[] shifts = new int[Scratch.SHIFTS];

        ThreadMXBean threads = ManagementFactory.getPlatformMXBean(ThreadMXBean.class);
        long few = (long) FEW_BYTES * ports * VECTORS_PER_CALL * CALLS_PER_ROUND;
        for (int round = 0, nearly = 0; round < rounds; round++) {
            long allocated = threads.getCurrentThreadAllocatedBytes();
            for (int call = 0; call < CALLS_PER_ROUND; call++) {
                // Long, short and unaligned ranges: a case that C2 has not seen would send the loop back to the
                // interpreter.
                int vectors = call < 2 ? 1 : VECTORS_PER_CALL;
                Arrays.fill(list, 0, vectors, call);
                int to = overOthers ? call % 3 : call + vectors * Vectors.WIDTH - call % Vectors.WIDTH;
                kernel.run(
                        columns,
                        scratch,
                        registers,
                        wiring,
                        call,
                        to,
                        list,
                        structure.walk() == Structure.Walk.ROWS ? 0 : vectors,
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
