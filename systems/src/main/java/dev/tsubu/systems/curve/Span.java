package dev.tsubu.systems.curve;

import dev.tsubu.engine.formula.Bits;
import dev.tsubu.engine.formula.Scalar;
import dev.tsubu.engine.setting.Range;
import dev.tsubu.engine.setting.Setting;
import dev.tsubu.engine.state.Stored;

/** A range from which a value is drawn evenly. Its ends may come in either order. */
@Stored(value = "span", form = Stored.Form.VALUE)
public record Span(float from, float to) {
    public static final Span ZERO = of(0);

    public Span {
        Range finite = new Range(-Setting.LIMIT, Setting.LIMIT, "");
        finite.check("The start of a range", from);
        finite.check("The end of a range", to);
    }

    public static Span of(float value) {
        return new Span(value, value);
    }

    /** Returns the value for a draw from 0 to 1. */
    public float at(float draw) {
        return from + (to - from) * draw;
    }

    Scalar at(Bits draw) {
        return from == to ? Scalar.of(from) : draw.toFraction().mul(to - from).add(from);
    }

    public float least() {
        return Math.min(from, to);
    }

    public float greatest() {
        return Math.max(from, to);
    }
}
