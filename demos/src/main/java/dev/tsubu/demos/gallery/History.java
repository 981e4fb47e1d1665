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

    /** Goes to a value in a straight line, over so many points. Over none, it replaces the latest. */
    void advanceTo(double value, long points) {
        double from = latest();
        if (added > 0 && points == 0) {
            added--;
        }
        for (long point = 1; added > 0 && point < points; point++) {
            add(from + (value - from) * (double) point / (double) points);
        }
        add(value);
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

    /** Sums up the values that are finite. */
    DoubleSummaryStatistics summary() {
        return IntStream.range(0, size())
                .mapToDouble(this::get)
                .filter(Double::isFinite)
                .summaryStatistics();
    }
}
