package dev.tsubu.demos.cli;

import java.util.Arrays;
import java.util.stream.IntStream;

/** Collects the durations of steps, thinning them evenly if there are very many. */
final class StepTimes {
    private final long[] nanos = new long[1 << 16];
    private int count;
    private long seen;
    private long stride = 1;

    void add(long duration) {
        if (seen++ % stride == 0) {
            nanos[count++] = duration;
        }
        if (count == nanos.length) {
            count /= 2;
            stride *= 2;
            IntStream.range(0, count).forEach(i -> nanos[i] = nanos[2 * i]);
        }
    }

    /** Returns 0 if there were none. */
    double medianMillis() {
        long[] sorted = Arrays.stream(nanos, 0, count).sorted().toArray();
        return count == 0 ? 0 : (sorted[(count - 1) / 2] + sorted[count / 2]) / 2e6;
    }
}
