package dev.tsubu.systems.file;

import dev.tsubu.engine.setting.Range;
import dev.tsubu.systems.curve.Curve;
import dev.tsubu.systems.curve.Span;
import dev.tsubu.systems.curve.Track;
import dev.tsubu.systems.look.Color;
import dev.tsubu.systems.look.Flipbook;
import dev.tsubu.systems.look.Gradient;
import dev.tsubu.systems.look.Image;
import dev.tsubu.systems.look.Region;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.HexFormat;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.function.Supplier;
import org.apache.commons.lang3.StringUtils;
import org.joml.Vector2f;
import org.joml.Vector2fc;
import org.joml.Vector3f;
import org.joml.Vector3fc;
import org.jspecify.annotations.Nullable;

/** The forms of the values that people write most, each of which has a short way to be written. */
final class Shorthands {
    private static final Object TEXT = Form.map("type", "string");

    private Shorthands() {}

    static Map<Class<?>, Form> all() {
        Form vector3 = vector(
                axes -> new Vector3f(axes.get(0), axes.get(1), axes.size() > 2 ? axes.get(2) : 0),
                value -> List.of(((Vector3fc) value).x(), ((Vector3fc) value).y(), ((Vector3fc) value).z()));
        Map<Class<?>, Form> forms = new HashMap<>(Map.of(Vector3f.class, vector3, Vector3fc.class, vector3));
        forms.put(
                Vector2fc.class,
                vector(
                        axes -> new Vector2f(axes.get(0), axes.get(1)),
                        value -> List.of(((Vector2fc) value).x(), ((Vector2fc) value).y())));
        forms.put(
                Color.class,
                new SimpleForm(
                        (entry, reading) -> color(entry),
                        (value, folder) -> ((Color) value).hex(),
                        definitions -> Form.map("type", "string", "pattern", "^(#|0x)?([0-9a-fA-F]{2}){3,4}$")));
        forms.put(
                Image.class,
                new SimpleForm((entry, reading) -> reading.image(entry), Shorthands::pathOf, definitions -> TEXT));
        add(
                forms,
                Span.class,
                Map.of(),
                float.class,
                Shorthands::span,
                span -> span.from() == span.to() ? List.of(span.from()) : List.of(span.from(), span.to()));
        add(
                forms,
                Curve.class,
                Map.of(),
                float.class,
                (List<Float> values) -> Curve.of(values),
                curve -> Curve.of(curve.values()).equals(curve) ? curve.values() : null);
        add(
                forms,
                Track.class,
                Map.of("low", Span.ZERO, "high", Span.of(1), "relative", false, "curve", Curve.of(1)),
                float.class,
                (List<Float> values) -> values.size() == 1
                        ? Track.between(values.get(0), values.get(0))
                        : Track.ONE.times(Curve.of(values)),
                track -> track.equals(
                                Track.between(track.high().from(), track.high().from()))
                        ? List.of(track.high().from())
                        : null);
        add(
                forms,
                Gradient.class,
                Map.of("red", Curve.of(1), "green", Curve.of(1), "blue", Curve.of(1), "alpha", Curve.of(1)),
                Color.class,
                (List<Color> colors) -> Gradient.of(colors.toArray(Color[]::new)),
                gradient -> gradient.equals(Gradient.of(Color.WHITE)) ? List.of(Color.WHITE) : null);
        add(
                forms,
                Region.class,
                Map.of("x", 0, "y", 0, "width", 0, "height", 0),
                Image.class,
                Shorthands::region,
                region -> region.equals(new Region(region.image())) ? List.of(region.image()) : null);
        add(
                forms,
                Flipbook.class,
                Map.of("columns", 1, "lines", 1, "play", Flipbook.Play.RANDOM, "rate", 0f),
                Region.class,
                (List<Region> regions) -> Flipbook.of(regions.toArray(Region[]::new)),
                book -> null);
        forms.putAll(LevelForms.all());
        return forms;
    }

    /** Adds a record that may also be written as one value, or a list of them. {@code shorten} gives null if it cannot be. */
    @SuppressWarnings("unchecked")
    private static <R, E> void add(
            Map<Class<?>, Form> forms,
            Class<R> type,
            Map<String, Object> defaults,
            Class<?> element,
            Function<List<E>, R> expand,
            Function<R, @Nullable List<E>> shorten) {
        Form full = new RecordForm(type, defaults);
        Supplier<Form> list = () -> Forms.listOf(Forms.require(element));
        forms.put(
                type,
                new SimpleForm(
                        (entry, reading) -> {
                            entry.require(
                                    !entry.isEmpty(),
                                    entry.key() + " has no value"
                                            + (element == Color.class
                                                    ? "; a colour needs quotes, as in \"#ff8800\""
                                                    : ""));
                            return entry.isMapping()
                                    ? full.read(entry, reading)
                                    : expand.apply((List<E>) list.get().read(entry, reading));
                        },
                        (value, folder) -> {
                            List<E> parts = shorten.apply(type.cast(value));
                            return parts == null
                                    ? full.write(value, folder)
                                    : parts.size() == 1
                                            ? Forms.require(element).write(parts.get(0), folder)
                                            : list.get().write(parts, folder);
                        },
                        definitions -> Form.defined(
                                Form.keyOf(type),
                                definitions,
                                () -> Form.anyOf(list.get().schema(definitions), full.schema(definitions)))));
    }

    static List<Entry> axesOf(Entry entry) {
        List<Entry> axes = entry.items();
        entry.require(
                entry.isList() && (axes.size() == 2 || axes.size() == 3),
                entry.key() + " must be two or three numbers, as in [0, 1.5]");
        return axes;
    }

    private static Form vector(Function<List<Float>, Object> make, Function<Object, List<Float>> split) {
        return new SimpleForm(
                (entry, reading) -> make.apply(axesOf(entry).stream()
                        .map(axis -> (Float) Forms.require(float.class).read(axis, reading))
                        .toList()),
                (value, folder) -> Forms.listOf(Forms.require(float.class)).write(split.apply(value), folder),
                definitions -> Form.defined(
                        "vector",
                        definitions,
                        () -> Form.map(
                                "type",
                                "array",
                                "minItems",
                                2,
                                "maxItems",
                                3,
                                "items",
                                Forms.require(float.class).schema(definitions))));
    }

    private static Span span(List<Float> ends) {
        new Range(1, 2, "").check("The number of a range's ends", ends.size());
        return new Span(ends.get(0), ends.get(ends.size() - 1));
    }

    private static Region region(List<Image> images) {
        new Range(1, 1, "").check("The number of a region's images", images.size());
        return new Region(images.get(0));
    }

    private static Color color(Entry entry) {
        String digits = entry.text().replaceFirst("^(#|0[xX])", "");
        entry.require(
                digits.matches("(\\p{XDigit}{2}){3,4}"),
                entry.key() + " is '" + StringUtils.abbreviate(entry.text(), 60)
                        + "' but must be a colour in quotes, such as \"#ff8800\" or, with alpha, \"#ff880080\"");
        Color color = Color.rgb(HexFormat.fromHexDigits(digits, 0, 6));
        return digits.length() == 6 ? color : color.withAlpha(HexFormat.fromHexDigits(digits, 6, 8) / 255f);
    }

    private static Object pathOf(Object image, Path folder) {
        if (!(image instanceof Image.Encoded encoded)) {
            throw new IllegalArgumentException("An image that a program painted cannot be written to a scene file");
        }
        return folder.toAbsolutePath()
                .normalize()
                .relativize(Path.of(encoded.name()).toAbsolutePath().normalize())
                .toString()
                .replace('\\', '/');
    }
}
