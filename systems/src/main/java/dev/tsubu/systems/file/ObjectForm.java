package dev.tsubu.systems.file;

import static java.util.Objects.requireNonNull;

import dev.tsubu.engine.setting.Range;
import dev.tsubu.engine.setting.SettingField;
import dev.tsubu.systems.emit.Cycle;
import java.lang.reflect.Array;
import java.lang.reflect.Field;
import java.lang.reflect.Modifier;
import java.math.BigDecimal;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** A component, or any object with a constructor that takes nothing, as a mapping of its public fields. */
record ObjectForm(Class<?> type) implements Form {
    /** The fields that a file can set, those that it inherits first. */
    Map<String, Field> fields() {
        Map<String, Field> fields = new LinkedHashMap<>();
        Arrays.stream(type.getFields())
                .filter(field -> !Modifier.isStatic(field.getModifiers()) && Forms.of(field.getGenericType()) != null)
                .sorted(Comparator.comparing(field -> field.getDeclaringClass() == type))
                .forEach(field -> fields.put(field.getName(), field));
        return fields;
    }

    private @Nullable SettingField settingOf(Field field) {
        return SettingField.of(type).stream()
                .filter(setting -> setting.name().equals(field.getName()))
                .findFirst()
                .orElse(null);
    }

    private Object create() {
        try {
            return type.getConstructor().newInstance();
        } catch (ReflectiveOperationException e) {
            throw new IllegalArgumentException(
                    type.getName() + " needs a public constructor that takes no arguments", e);
        }
    }

    @Override
    public Object read(Entry entry, Reading reading) {
        return fill(entry.blame(this::create), entry, reading);
    }

    /** The entries of a mapping, by the names of the fields that they set. */
    Map<String, Entry> given(Entry entry) {
        return entry.fields("key of " + Form.keyOf(type), fields().keySet());
    }

    Object fill(Object object, Entry entry, Reading reading) {
        Map<String, Field> fields = fields();
        given(entry).forEach((name, value) -> {
            Field field = requireNonNull(fields.get(name));
            SettingField setting = settingOf(field);
            if (setting == null || !setting.choices().isEmpty()) {
                write(field, object, Forms.require(field.getGenericType()).read(value, reading));
            } else {
                List<Entry> axes = setting.isArray()
                        ? elementsOf(value, field, setting, object)
                        : setting.axes() == 1 ? List.of(value) : Shorthands.axesOf(value);
                IntStream.range(0, axes.size()).forEach(axis -> reading.set(setting, object, axis, axes.get(axis)));
            }
        });
        return object;
    }

    /** Gives the object an array of its own, of the list's length, since its first one may be a shared constant. */
    private static List<Entry> elementsOf(Entry list, Field field, SettingField setting, Object object) {
        list.require(list.isList(), list.key() + " must be a list of numbers, as in [1, 2.5]");
        List<Entry> elements = list.items();
        list.blameFor(() -> setting.requireLength(object, elements.size()));
        write(field, object, Array.newInstance(field.getType().getComponentType(), elements.size()));
        return elements;
    }

    /** Leaves out what is as it would be anyway, but for the choices, on which other defaults can depend. */
    @Override
    public Object write(Object value, Path folder) {
        Object fresh = create();
        Map<String, Object> written = new LinkedHashMap<>();
        fields().forEach((name, field) -> {
            Form form = Forms.require(field.getGenericType());
            Object own = read(field, value);
            Object usual = read(field, fresh);
            if (own != null
                    && (usual == null
                            || field.getType().isEnum()
                            || !form.write(own, folder).equals(form.write(usual, folder)))) {
                written.put(name, form.write(own, folder));
            }
        });
        return written;
    }

    @Override
    public Object schema(Map<String, Object> definitions) {
        return Form.defined(Form.keyOf(type), definitions, () -> {
            Map<String, Object> properties = new LinkedHashMap<>();
            fields().forEach((name, field) -> properties.put(name, schemaOf(field, definitions)));
            return Form.mapping(properties);
        });
    }

    private Object schemaOf(Field field, Map<String, Object> definitions) {
        Object plain = Forms.require(field.getGenericType()).schema(definitions);
        SettingField setting = settingOf(field);
        if (setting == null) {
            return plain;
        }
        Range range = setting.range();
        Map<String, Object> schema = Form.map(
                "description",
                setting.doc() + (range.unit().isEmpty() ? "" : ", in " + range.unit()),
                "allOf",
                List.of(plain));
        if (setting.choices().isEmpty()) {
            Map<String, Object> bounds = Form.map(
                    "minimum",
                    new BigDecimal(Range.format(range.min())),
                    "maximum",
                    new BigDecimal(Range.format(range.max())));
            schema.putAll(setting.axes() == 1 && !setting.isArray() ? bounds : Form.map("items", bounds));
            int length = setting.isArray() ? setting.size(create()) : 0;
            if (length > 0) {
                schema.putAll(Form.map("minItems", length, "maxItems", length));
            }
        }
        return schema;
    }

    /** Returns a row for each field: its name, its default, what it may be, and its meaning if it is a setting. */
    List<List<String>> describe() {
        Object fresh = create();
        return fields().values().stream()
                .map(field -> {
                    SettingField setting = settingOf(field);
                    Object usual = read(field, fresh);
                    String shown = usual == null
                            ? ""
                            : field.getType() == Cycle.class
                                    ? "see below"
                                    : Yaml.line(Forms.require(field.getGenericType())
                                            .write(usual, Path.of("")));
                    String allowed = setting == null
                            ? field.getGenericType()
                                    .getTypeName()
                                    .replaceAll("[a-z.]+\\.", "")
                                    .replaceAll("List<(.*)>", "list of $1")
                                    .toLowerCase(Locale.ROOT)
                            : setting.choices().isEmpty()
                                    ? (setting.isArray() ? "each " : "") + setting.range()
                                    : String.join(", ", setting.choices());
                    return List.of(field.getName(), shown, allowed, setting == null ? "" : setting.doc());
                })
                .toList();
    }

    private static @Nullable Object read(Field field, Object owner) {
        try {
            return field.get(owner);
        } catch (IllegalAccessException e) {
            throw new LinkageError(field.toString(), e);
        }
    }

    private static void write(Field field, Object owner, Object value) {
        try {
            field.setAccessible(true);
            field.set(owner, value);
        } catch (IllegalAccessException e) {
            throw new LinkageError(field.toString(), e);
        }
    }
}
