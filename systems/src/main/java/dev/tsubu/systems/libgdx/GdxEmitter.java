package dev.tsubu.systems.libgdx;

import dev.tsubu.engine.setting.Setting;
import dev.tsubu.systems.curve.Curve;
import dev.tsubu.systems.curve.Span;
import dev.tsubu.systems.look.Gradient;
import java.util.List;
import java.util.function.IntFunction;
import org.jspecify.annotations.Nullable;

/** One emitter of an effect file, as it was written. */
final class GdxEmitter {
    final String name;
    final Span delay;
    final Span duration;
    final int min;
    final int max;
    final Scaled emission;
    final Scaled life;
    final boolean lifeIndependent;
    final Scaled lifeOffset;
    final boolean lifeOffsetIndependent;
    final Span xOffset;
    final Span yOffset;
    final String shape;
    final boolean edges;
    final String side;
    final Scaled spawnWidth;
    final Scaled spawnHeight;
    final Scaled xScale;
    final @Nullable Scaled yScale;
    final Scaled velocity;
    final Scaled angle;
    final Scaled rotation;
    final Scaled wind;
    final Scaled gravity;
    final Gradient tint;
    final Scaled transparency;
    final boolean attached;
    final boolean continuous;
    final boolean aligned;
    final boolean additive;
    final boolean premultiplied;
    final String spriteMode;
    final List<String> images;

    /** Reads one. The format grew over the years, and each addition is detected by itself. */
    GdxEmitter(Lines lines) {
        name = lines.name();
        lines.header("Delay");
        delay = lines.flag("active") ? Scaled.span(lines, "low") : Span.ZERO;
        lines.header("Duration");
        duration = Scaled.span(lines, "low");
        lines.header("Count");
        min = Math.max(0, lines.whole("min", (int) -Setting.LIMIT, (int) Setting.LIMIT));
        max = lines.whole("max", 0, (int) Setting.LIMIT);
        emission = Scaled.read(lines, "Emission");
        life = Scaled.read(lines, "Life");
        lifeIndependent = lines.optionalFlag("independent");
        lifeOffset = Scaled.readIfActive(lines, "Life Offset");
        lifeOffsetIndependent = lines.optionalFlag("independent");
        xOffset = Scaled.readIfActive(lines, "X Offset").track().low();
        yOffset = Scaled.readIfActive(lines, "Y Offset").track().low();
        lines.header("Spawn Shape");
        shape = lines.choice("shape", "point", "line", "square", "ellipse");
        edges = shape.equals("ellipse") && lines.flag("edges");
        side = shape.equals("ellipse") ? lines.choice("side", "both", "top", "bottom") : "both";
        spawnWidth = Scaled.read(lines, "Spawn Width");
        spawnHeight = Scaled.read(lines, "Spawn Height");
        boolean oneScale = lines.nextIs("- Scale");
        xScale = Scaled.read(lines, "X Scale");
        yScale = oneScale ? null : Scaled.readIfActive(lines, "Y Scale");
        velocity = Scaled.readIfActive(lines, "Velocity");
        angle = Scaled.readIfActive(lines, "Angle");
        rotation = Scaled.readIfActive(lines, "Rotation");
        wind = Scaled.readIfActive(lines, "Wind");
        gravity = Scaled.readIfActive(lines, "Gravity");
        tint = readTint(lines);
        transparency = Scaled.read(lines, "Transparency");
        lines.header("Options");
        attached = lines.flag("attached");
        continuous = lines.flag("continuous");
        aligned = lines.flag("aligned");
        additive = lines.flag("additive");
        lines.flag("behind");
        premultiplied = lines.optionalFlag("premultipliedAlpha");
        spriteMode = lines.nextIs("spriteMode") ? lines.choice("spriteMode", "single", "random", "animated") : "single";
        lines.header("Image Paths");
        images = lines.imageNames();
    }

    private static Gradient readTint(Lines lines) {
        lines.header("Tint");
        float[] colors = lines.numbers("colors", 3, 3 * Scaled.MOST_KEYS);
        float[] times = lines.numbers("timeline", 1, colors.length / 3);
        IntFunction<Curve> part = channel -> {
            Curve curve = Scaled.curve(times, key -> colors[3 * key + channel]);
            return new Curve(
                    curve.times(),
                    curve.values().stream()
                            .map(value -> Math.max(0, Math.min(1, value)))
                            .toList());
        };
        return new Gradient(part.apply(0), part.apply(1), part.apply(2), Curve.of(1));
    }
}
