package dev.tsubu.systems.look;

import dev.tsubu.engine.column.Column;
import dev.tsubu.engine.state.Stored;
import dev.tsubu.systems.curve.Curve;

/** Multiplies each particle's opacity by a curve's value, from 0 to 1, at a column. */
@Stored(value = "opacity by", hashed = false)
public final class OpacityBy extends ByColumn {
    public Curve curve;

    public OpacityBy() {
        this("", 0, 1, Curve.of(0, 1));
    }

    public OpacityBy(Column column, float from, float to, Curve curve) {
        this(column.name(), from, to, curve);
    }

    public OpacityBy(String column, float from, float to, Curve curve) {
        super(column, from, to);
        this.curve = curve;
    }
}
