package dev.tsubu.systems.look;

import dev.tsubu.engine.column.Column;
import dev.tsubu.engine.state.Stored;
import dev.tsubu.systems.curve.Curve;

/** Multiplies each particle's drawn size, and the width of its trail, by a curve's value at a column. */
@Stored(value = "size by", hashed = false)
public final class SizeBy extends ByColumn {
    public Curve curve;

    public SizeBy() {
        this("", 0, 1, Curve.of(0, 1));
    }

    public SizeBy(Column column, float from, float to, Curve curve) {
        this(column.name(), from, to, curve);
    }

    public SizeBy(String column, float from, float to, Curve curve) {
        super(column, from, to);
        this.curve = curve;
    }
}
