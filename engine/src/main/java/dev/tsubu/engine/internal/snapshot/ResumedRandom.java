package dev.tsubu.engine.internal.snapshot;

import static java.util.Objects.requireNonNullElse;

import java.nio.ByteBuffer;
import java.util.Arrays;
import java.util.Random;
import org.apache.commons.lang3.SerializationUtils;
import org.jspecify.annotations.Nullable;

/** A {@link Random} that holds the second of a pair of Gaussian numbers, which a plain one can be given only by drawing the pair again. */
final class ResumedRandom extends Random {
    private static final long serialVersionUID = 1;

    /** What {@link Random#setSeed} is specified to scramble a seed with. */
    private static final long SCRAMBLER = 0x5DEECE66DL;

    /** Its specified serial form ends with a boolean, a double, the seed and an end mark. */
    private static final int TAIL = 18;

    /** Its specified generator multiplies by the scrambler and adds this, in 48 bits. */
    private static final long ADDEND = 0xBL;

    private static final long INVERSE_OF_MULTIPLIER = 0xDFE05BCB1365L;

    /** How far back to look for the draws that made a Gaussian number. It takes a few milliseconds. */
    private static final int MOST_DRAWS_BACK = 1 << 16;

    /** A pair of Gaussian numbers is made of two doubles. */
    private static final int DRAWS_OF_PAIR = 4;

    private transient @Nullable Double waiting;

    /** Returns the seed and the Gaussian number that is waiting, or null. Nothing but its serial form shows them. */
    static Object stateOf(Random random) {
        byte[] serial = SerializationUtils.serialize(random);
        ByteBuffer tail = ByteBuffer.wrap(serial, serial.length - TAIL, TAIL);
        boolean waits = tail.get() != 0;
        Double gaussian = tail.getDouble();
        Double own = random instanceof ResumedRandom resumed ? resumed.waiting : null;
        return new @Nullable Object[] {tail.getLong(), waits ? gaussian : own};
    }

    static Random of(Object[] state, @Nullable Random live) {
        if (live != null && Arrays.equals(state, (Object[]) stateOf(live))) {
            return live;
        }
        if (live != null && state[1] instanceof Double gaussian && replay(live, (long) state[0], gaussian)) {
            return live;
        }
        Random random = state[1] == null || live instanceof ResumedRandom
                ? requireNonNullElse(live, new Random(0))
                : new ResumedRandom();
        random.setSeed((long) state[0] ^ SCRAMBLER);
        if (random instanceof ResumedRandom resumed) {
            resumed.waiting = (Double) state[1];
        }
        return random;
    }

    /** Keeps the program's own object, by going back to where the pair was made and drawing again. Returns whether it could. */
    private static boolean replay(Random live, long seed, Double gaussian) {
        Random probe = new Random(0);
        long earlier = seed;
        for (int back = 1; back <= MOST_DRAWS_BACK; back++) {
            earlier = (earlier - ADDEND) * INVERSE_OF_MULTIPLIER;
            probe.setSeed(earlier ^ SCRAMBLER);
            probe.nextGaussian();
            if (gaussian.equals(probe.nextGaussian()) && back >= DRAWS_OF_PAIR) {
                live.setSeed(earlier ^ SCRAMBLER);
                live.nextGaussian();
                for (int draw = DRAWS_OF_PAIR; draw < back; draw++) {
                    live.nextInt();
                }
                return true;
            }
        }
        return false;
    }

    @Override
    public synchronized void setSeed(long seed) {
        super.setSeed(seed);
        waiting = null;
    }

    @Override
    public synchronized double nextGaussian() {
        Double next = waiting;
        waiting = null;
        return next != null ? next : super.nextGaussian();
    }
}
