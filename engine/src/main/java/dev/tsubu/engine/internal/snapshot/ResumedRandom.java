package dev.tsubu.engine.internal.snapshot;

import static java.util.Objects.requireNonNullElse;

import java.nio.ByteBuffer;
import java.util.Arrays;
import java.util.Random;
import org.apache.commons.lang3.SerializationUtils;
import org.jspecify.annotations.Nullable;

/** A {@link Random} that holds the second of a pair of Gaussian numbers, which no plain one can be given. */
final class ResumedRandom extends Random {
    private static final long serialVersionUID = 1;

    /** What {@link Random#setSeed} is specified to scramble a seed with. */
    private static final long SCRAMBLER = 0x5DEECE66DL;

    /** Its specified serial form ends with a boolean, a double, the seed and an end mark. */
    private static final int TAIL = 18;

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
        Random random = state[1] == null ? requireNonNullElse(live, new Random(0)) : new ResumedRandom();
        random.setSeed((long) state[0] ^ SCRAMBLER);
        if (random instanceof ResumedRandom resumed) {
            resumed.waiting = (Double) state[1];
        }
        return random;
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
