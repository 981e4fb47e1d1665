package dev.tsubu.systems.look;

import dev.tsubu.engine.setting.Range;
import dev.tsubu.engine.setting.Setting;
import java.util.List;
import java.util.stream.IntStream;

/**
 * A number that changes from 0 to 1, such as over a life, in straight lines between evenly spaced values.
 *
 * @param values at least one
 */
public record Curve(List<Float> values) {
    public Curve {
        values = List.copyOf(values);
        new Range(1, 4096, "").check("The number of a curve's values", values.size());
        values.forEach(value -> new Range(-Setting.LIMIT, Setting.LIMIT, "").check("A curve's value", value));
    }

    public static Curve of(float... values) {
        return new Curve(
                IntStream.range(0, values.length).mapToObj(i -> values[i]).toList());
    }

    public float at(float share) {
        float place = Math.max(0, Math.min(1, share)) * (values.size() - 1);
        int before = (int) place;
        float from = values.get(before);
        return from + (values.get(Math.min(before + 1, values.size() - 1)) - from) * (place - before);
    }
}
