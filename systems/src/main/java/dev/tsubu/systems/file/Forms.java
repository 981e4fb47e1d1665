package dev.tsubu.systems.file;

import static java.util.Objects.requireNonNull;

import dev.tsubu.engine.setting.Range;
import dev.tsubu.engine.setting.Setting;
import dev.tsubu.systems.emit.Cycle;
import java.lang.reflect.Array;
import java.lang.reflect.ParameterizedType;
import java.lang.reflect.Type;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.apache.commons.lang3.ClassUtils;
import org.jspecify.annotations.Nullable;

/** Chooses the form of each type that a component's public fields may have. */
final class Forms {
    static final Object PARAMETER = Form.map("type", "string", "pattern", "^\\$");

    private static final Map<Class<?>, Form> SPECIAL = Shorthands.all();

    private Forms() {}

    /** Returns null for a type that a file cannot give, such as a function. */
    static @Nullable Form of(Type type) {
        if (type instanceof ParameterizedType generic) {
            Form element = generic.getRawType() == List.class ? of(generic.getActualTypeArguments()[0]) : null;
            return element == null ? null : listOf(element);
        }
        if (!(type instanceof Class<?> plain)) {
            return null;
        } else if (SPECIAL.containsKey(plain)) {
            return SPECIAL.get(plain);
        } else if (plain == float[].class || plain == int[].class) {
            return arrayOf(plain.getComponentType());
        } else if (plain.isEnum()) {
            return choice(Arrays.stream(plain.getEnumConstants())
                    .collect(Collectors.toMap(
                            constant -> ((Enum<?>) constant).name().toLowerCase(Locale.ROOT),
                            constant -> constant,
                            (a, b) -> a,
                            LinkedHashMap::new)));
        } else if (plain.isRecord()) {
            return new RecordForm(plain);
        } else if (plain.isInterface()
                && Arrays.stream(plain.getClasses())
                        .anyMatch(kind -> kind.isRecord() && plain.isAssignableFrom(kind))) {
            return new KindForm(plain);
        }
        return plain == Cycle.class ? new ObjectForm(plain) : scalar(ClassUtils.primitiveToWrapper(plain));
    }

    static Form require(Type type) {
        return requireNonNull(of(type), type::getTypeName);
    }

    private static @Nullable Form scalar(Class<?> type) {
        if (type == Boolean.class) {
            Map<String, Boolean> words = new TreeMap<>(
                    Map.of("true", true, "false", false, "yes", true, "no", false, "on", true, "off", false));
            return new SimpleForm(
                    (entry, reading) -> requireNonNull(words.get(entry.oneOf(entry.key(), words.keySet()))),
                    (value, folder) -> value,
                    definitions -> Form.map("type", "boolean"));
        } else if (type == String.class) {
            return new SimpleForm(
                    (entry, reading) -> entry.text(),
                    (value, folder) -> value,
                    definitions -> Form.map("type", "string"));
        } else if (type != Float.class && type != Double.class && type != Integer.class && type != Long.class) {
            return null;
        }
        boolean whole = type == Integer.class || type == Long.class;
        return new SimpleForm(
                (entry, reading) -> {
                    double value = entry.blame(() ->
                            new Range(-Setting.LIMIT, Setting.LIMIT, "").check(entry.key(), reading.number(entry)));
                    entry.require(
                            !whole || value == Math.rint(value) || entry.text().startsWith("$"),
                            entry.key() + " is " + entry.text() + " but must be a whole number");
                    return type == Float.class
                            ? (Object) (float) value
                            : type == Double.class
                                    ? (Object) value
                                    : type == Long.class
                                            ? (Object) Math.round(value)
                                            : (Object) (int) Math.round(value);
                },
                (value, folder) -> value instanceof Float number && number == Math.rint(number)
                        ? (Object) number.longValue()
                        : value,
                definitions -> Form.anyOf(Form.map("type", whole ? "integer" : "number"), PARAMETER));
    }

    private static Form choice(Map<String, ?> byName) {
        return new SimpleForm(
                (entry, reading) -> requireNonNull(byName.get(entry.oneOf(entry.key(), byName.keySet()))),
                (value, folder) -> ((Enum<?>) value).name().toLowerCase(Locale.ROOT),
                definitions -> Form.map("enum", List.copyOf(byName.keySet())));
    }

    static Form listOf(Form element) {
        return new SimpleForm(
                (entry, reading) -> entry.items().stream()
                        .map(item -> element.read(item, reading))
                        .toList(),
                (value, folder) -> ((List<?>) value)
                        .stream().map(item -> element.write(item, folder)).toList(),
                definitions -> Form.anyOf(
                        Form.map("type", "array", "items", element.schema(definitions)), element.schema(definitions)));
    }

    private static Form arrayOf(Class<?> element) {
        Form list = listOf(require(element));
        return new SimpleForm(
                (entry, reading) -> {
                    List<?> items = (List<?>) list.read(entry, reading);
                    Object array = Array.newInstance(element, items.size());
                    IntStream.range(0, items.size()).forEach(i -> Array.set(array, i, items.get(i)));
                    return array;
                },
                (array, folder) -> list.write(
                        IntStream.range(0, Array.getLength(array))
                                .mapToObj(i -> Array.get(array, i))
                                .toList(),
                        folder),
                definitions ->
                        Form.map("type", "array", "items", require(element).schema(definitions)));
    }
}
