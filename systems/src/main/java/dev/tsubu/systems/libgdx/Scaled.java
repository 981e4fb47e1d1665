package dev.tsubu.systems.libgdx;

import dev.tsubu.engine.setting.Range;
import dev.tsubu.engine.setting.Setting;
import dev.tsubu.systems.curve.Curve;
import dev.tsubu.systems.curve.Span;
import dev.tsubu.systems.curve.Track;
import java.util.ArrayList;
import java.util.List;
import java.util.function.BiConsumer;
import java.util.function.DoubleUnaryOperator;
import java.util.function.IntToDoubleFunction;
import java.util.function.UnaryOperator;

/**
 * A value block of an effect file, in the file's own units.
 *
 * @param keys the number of keys as they were written, by which libGDX chooses how to act; 0 if it is switched off
 */
record Scaled(Track track, int keys) {
    static final int MOST_KEYS = 256;

    private static final Scaled OFF = new Scaled(Track.ZERO, 0);

    static Scaled read(Lines lines, String title) {
        lines.header(title);
        return read(lines);
    }

    static Scaled readIfActive(Lines lines, String title) {
        lines.header(title);
        return lines.flag("active") ? read(lines) : OFF;
    }

    static Span span(Lines lines, String name) {
        return new Span(lines.number(name + "Min"), lines.number(name + "Max"));
    }

    private static Scaled read(Lines lines) {
        Span low = span(lines, "low");
        Span high = span(lines, "high");
        boolean relative = lines.flag("relative");
        float[] heights = lines.numbers("scaling", 1, MOST_KEYS);
        float[] times = lines.numbers("timeline", 1, heights.length);
        return new Scaled(new Track(low, high, relative, curve(times, key -> heights[key])), times.length);
    }

    /**
     * Returns the curve that libGDX follows through keys that may be out of order or out of range. It takes the segment
     * that ends at the first later key, and runs that back as far as it must.
     */
    static Curve curve(float[] times, IntToDoubleFunction height) {
        Range allowed = new Range(-Setting.LIMIT, Setting.LIMIT, "");
        List<Float> keyTimes = new ArrayList<>();
        List<Float> values = new ArrayList<>();
        BiConsumer<Float, Double> add = (time, exact) -> {
            float value = (float) allowed.clamp(exact);
            int last = values.size() - 1;
            if (last < 0 || !keyTimes.get(last).equals(time) || values.get(last) != value) {
                keyTimes.add(time);
                values.add(value);
            }
        };
        float reached = 0;
        for (int key = 1; key < times.length && reached < 1; key++) {
            if (times[key] > reached) {
                double slope = (height.applyAsDouble(key) - height.applyAsDouble(key - 1))
                        / ((double) times[key] - times[key - 1]);
                float end = Math.min(1, times[key]);
                add.accept(reached, height.applyAsDouble(key - 1) + slope * ((double) reached - times[key - 1]));
                add.accept(end, height.applyAsDouble(key) - slope * (times[key] - end));
                reached = end;
            }
        }
        if (reached < 1) {
            add.accept(reached, height.applyAsDouble(times.length - 1));
        }
        return new Curve(keyTimes, values);
    }

    boolean isActive() {
        return keys > 0;
    }

    Track times(float factor) {
        return map(value -> value * factor);
    }

    /** For the values that libGDX cuts to whole numbers. */
    Track wholeTimes(float factor) {
        return map(value -> ((int) value) * (double) factor);
    }

    private Track map(DoubleUnaryOperator change) {
        UnaryOperator<Span> ofSpan = span ->
                new Span((float) change.applyAsDouble(span.from()) + 0f, (float) change.applyAsDouble(span.to()) + 0f);
        return new Track(ofSpan.apply(track.low()), ofSpan.apply(track.high()), track.relative(), track.curve());
    }
}
