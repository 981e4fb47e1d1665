package dev.tsubu.systems.collide;

import dev.tsubu.engine.setting.Range;
import dev.tsubu.engine.state.Stored;
import dev.tsubu.systems.look.Image;
import dev.tsubu.systems.motion.Lengths;
import java.nio.IntBuffer;
import java.util.Arrays;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Numbers at the points of a regular grid, for a {@link Solid.HeightField} or a {@link Solid.SampledDistance}. It is immutable. */
@Stored(value = "samples", form = Stored.Form.VALUE)
public final class Samples {
    /** The most numbers in one. */
    public static final int MOST = 1 << 24;

    @Stored("columns")
    private final int columns;

    @Stored("lines")
    private final int lines;

    @Stored("values")
    final float[] values;

    /** Copies the values, which come line by line and, if there are more, layer by layer. All must be finite. */
    public Samples(int columns, int lines, float... values) {
        this.columns = (int) new Range(2, MOST, "").check("The number of samples in a line", columns);
        this.lines = (int) new Range(1, MOST, "").check("The number of lines of samples", lines);
        new Range(2, MOST, "").check("The number of samples", values.length);
        if (values.length % ((long) columns * lines) != 0) {
            throw new IllegalArgumentException(
                    values.length + " samples do not fill layers of " + columns + " x " + lines);
        }
        this.values = values.clone();
        Lengths.signed("A sample", this.values);
    }

    /** Takes the brightness of each pixel, from 0 to 1, with the top line first. */
    public static Samples of(Image image) {
        Image.Painted picture = image.decoded();
        IntBuffer pixels = picture.pixels();
        float[] values =
                new float[(int) new Range(2, MOST, "").check("The number of an image's pixels", pixels.remaining())];
        for (int i = 0; i < values.length; i++) {
            values[i] = (float) Image.Painted.brightness(pixels.get(i));
        }
        return new Samples(picture.width(), picture.height(), values);
    }

    public int columns() {
        return columns;
    }

    public int lines() {
        return lines;
    }

    public int layers() {
        return values.length / columns / lines;
    }

    public float get(int column, int line, int layer) {
        return values[
                (layer * lines + Objects.checkIndex(line, lines)) * columns + Objects.checkIndex(column, columns)];
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Samples same
                && columns == same.columns
                && lines == same.lines
                && Arrays.equals(values, same.values);
    }

    @Override
    public int hashCode() {
        return Arrays.hashCode(values);
    }
}
