package dev.tsubu.demos.gallery;

import java.util.DoubleSummaryStatistics;
import java.util.stream.IntStream;

/** The latest values of something, for a plot. */
final class History {
    private final float[] values;
    private long added;

    History(int length) {
        values = new float[length];
    }

    void add(double value) {
        values[(int) (added++ % values.length)] = (float) value;
    }

    int capacity() {
        return values.length;
    }

    int size() {
        return (int) Math.min(added, values.length);
    }

    /** Returns a value, counting from the oldest. */
    float get(int index) {
        return values[(int) ((added - size() + index) % values.length)];
    }

    float latest() {
        return size() == 0 ? 0 : get(size() - 1);
    }

    DoubleSummaryStatistics summary() {
        return IntStream.range(0, size()).mapToDouble(this::get).summaryStatistics();
    }
}
