package dev.tsubu.systems.look;

import dev.tsubu.engine.column.Column;
import dev.tsubu.engine.state.Stored;

/** Multiplies each particle's colour by the one that a column picks from a gradient. */
@Stored(value = "color by", hashed = false)
public final class ColorBy extends ByColumn {
    public Gradient gradient;

    public ColorBy() {
        this("", 0, 1, Gradient.of(Color.BLACK, Color.WHITE));
    }

    public ColorBy(Column column, float from, float to, Gradient gradient) {
        this(column.name(), from, to, gradient);
    }

    public ColorBy(String column, float from, float to, Gradient gradient) {
        super(column, from, to);
        this.gradient = gradient;
    }
}
