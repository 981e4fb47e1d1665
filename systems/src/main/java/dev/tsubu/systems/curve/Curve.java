package dev.tsubu.systems.curve;

import dev.tsubu.engine.formula.Scalar;
import dev.tsubu.engine.setting.Range;
import dev.tsubu.engine.setting.Setting;
import dev.tsubu.engine.state.Stored;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * A number that changes from time 0 to time 1, such as over a life, in straight lines between keys. It is level before
 * the first and after the last. Two keys at one time make a step.
 *
 * @param times from 0 to 1, in order
 * @param values one for each time
 */
@Stored(value = "curve", form = Stored.Form.VALUE)
public record Curve(List<Float> times, List<Float> values) {
    public static final int MOST_KEYS = 1024;

    public Curve {
        times = List.copyOf(times);
        values = List.copyOf(values);
        new Range(1, MOST_KEYS, "").check("The number of a curve's values", values.size());
        if (times.size() != values.size()) {
            throw new IllegalArgumentException(
                    "A curve has " + times.size() + " times but " + values.size() + " values");
        }
        for (int key = 0; key < times.size(); key++) {
            new Range(key == 0 ? 0 : times.get(key - 1), 1, "")
                    .check("Time " + (key + 1) + " of a curve", times.get(key));
            new Range(-Setting.LIMIT, Setting.LIMIT, "").check("A curve's value", values.get(key));
        }
    }

    /** Goes through evenly spaced values. */
    public static Curve of(float... values) {
        return of(IntStream.range(0, values.length).mapToObj(i -> values[i]).toList());
    }

    public static Curve of(List<Float> values) {
        return new Curve(
                IntStream.range(0, values.size())
                        .mapToObj(i -> (float) i / Math.max(1, values.size() - 1))
                        .toList(),
                values);
    }

    /** Returns it with another key, which must be no earlier than the last: {@code Curve.of(0).then(0.1f, 1).then(1, 0)}. */
    public Curve then(float time, float value) {
        return new Curve(
                Stream.concat(times.stream(), Stream.of(time)).toList(),
                Stream.concat(values.stream(), Stream.of(value)).toList());
    }

    public boolean isLevel() {
        for (int key = 1; key < values.size(); key++) {
            if (!values.get(key).equals(values.get(0))) {
                return false;
            }
        }
        return true;
    }

    public float at(float time) {
        int next = 0;
        while (next < times.size() && times.get(next) <= time) {
            next++;
        }
        if (next == 0 || next == times.size()) {
            return values.get(Math.max(0, next - 1));
        }
        float share = (time - times.get(next - 1)) / (times.get(next) - times.get(next - 1));
        return values.get(next - 1) + (values.get(next) - values.get(next - 1)) * share;
    }

    /** The same in a formula, as a sum of ramps, which needs no look-up. */
    public Scalar at(Scalar time) {
        Scalar within = time.clamp(0, 1);
        Scalar sum = Scalar.of(values.get(0));
        for (int key = 1; key < times.size(); key++) {
            float rise = values.get(key) - values.get(key - 1);
            float start = times.get(key - 1);
            float length = times.get(key) - start;
            if (rise != 0) {
                Scalar past = start == 0 ? within : within.sub(start).max(0);
                sum = sum.add(
                        length < 1e-7f
                                ? time.atLeast(start).select(rise, 0)
                                : (times.get(key) == 1 ? past : past.min(length)).mul(rise / length));
            }
        }
        return sum;
    }
}
