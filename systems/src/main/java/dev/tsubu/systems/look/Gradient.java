package dev.tsubu.systems.look;

import dev.tsubu.engine.setting.Range;
import dev.tsubu.engine.state.Stored;
import dev.tsubu.systems.curve.Curve;
import java.util.Arrays;
import java.util.function.Function;
import java.util.stream.Stream;

/** A colour that changes from 0 to 1, as a curve for each part. */
@Stored(value = "gradient", form = Stored.Form.VALUE)
public record Gradient(Curve red, Curve green, Curve blue, Curve alpha) {
    public Gradient {
        Stream.of(red, green, blue, alpha)
                .flatMap(part -> part.values().stream())
                .forEach(value -> new Range(0, 1, "").check("A part of a gradient's colour", value));
    }
    /** Blends evenly through the colours. */
    public static Gradient of(Color... colors) {
        Function<Function<Color, Float>, Curve> part =
                getter -> Curve.of(Arrays.stream(colors).map(getter).toList());
        return new Gradient(
                part.apply(Color::red), part.apply(Color::green), part.apply(Color::blue), part.apply(Color::alpha));
    }

    /** Blends evenly through opaque colours given as 0xRRGGBB. */
    public static Gradient rgb(int... hex) {
        return of(Arrays.stream(hex).mapToObj(Color::rgb).toArray(Color[]::new));
    }

    /** Replaces the alpha by a curve through these values. */
    public Gradient withAlpha(float... values) {
        return new Gradient(red, green, blue, Curve.of(values));
    }
}
