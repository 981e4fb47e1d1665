package dev.tsubu.engine.setting;

import static java.util.Objects.requireNonNull;

import java.lang.annotation.Annotation;
import java.lang.reflect.Field;
import java.lang.reflect.Modifier;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import org.joml.Vector3f;

/** Reads, writes and checks one {@link Setting}. It shows every type as numbers: a boolean as 0 or 1, an enum by position. */
public final class SettingField {
    private static final Set<Class<?>> TYPES = Set.of(float.class, int.class, boolean.class, Vector3f.class);

    private static final ClassValue<List<SettingField>> BY_CLASS = new ClassValue<>() {
        @Override
        protected List<SettingField> computeValue(Class<?> type) {
            List<SettingField> all =
                    new ArrayList<>(type.getSuperclass() == null ? List.of() : of(type.getSuperclass()));
            Arrays.stream(type.getDeclaredFields())
                    .filter(f -> f.isAnnotationPresent(Setting.class))
                    .map(SettingField::new)
                    .forEach(all::add);
            return List.copyOf(all);
        }
    };

    private final Field field;
    private final Setting setting;
    private final List<?> constants;
    private final List<String> choices;
    private final Range range;

    private SettingField(Field field) {
        Class<?> type = field.getType();
        if ((!type.isEnum() && !TYPES.contains(type)) || Modifier.isStatic(field.getModifiers())) {
            throw new IllegalArgumentException("The setting " + field
                    + " must be an instance field of type float, int, boolean, Vector3f or an enum");
        }
        field.setAccessible(true);
        this.field = field;
        setting = requireNonNull(field.getAnnotation(Setting.class));
        constants = type.isEnum()
                ? List.of(type.getEnumConstants())
                : type == boolean.class ? List.of(false, true) : List.of();
        choices = constants.stream()
                .map(constant -> constant.toString().toLowerCase(Locale.ROOT))
                .toList();
        range = choices.isEmpty()
                ? new Range(setting.min(), setting.max(), setting.unit())
                : new Range(0, choices.size() - 1, "");
    }

    /** Returns the settings that a class declares or inherits. */
    public static List<SettingField> of(Class<?> type) {
        return BY_CLASS.get(type);
    }

    /** Finds a setting by name, in any case; {@code kind} is what the error calls it if there is none. */
    public static SettingField named(Class<?> type, String name, String kind) {
        return of(type).stream()
                .filter(setting -> setting.name().equalsIgnoreCase(name))
                .findFirst()
                .orElseThrow(() -> Names.unknown(
                        kind, name, of(type).stream().map(SettingField::name).toList()));
    }

    public String name() {
        return field.getName();
    }

    public String doc() {
        return setting.doc();
    }

    /** Whether the field also has this annotation. */
    public boolean isMarked(Class<? extends Annotation> mark) {
        return field.isAnnotationPresent(mark);
    }

    public Range range() {
        return range;
    }

    /** The part of the range that a slider offers. */
    public Range usualRange() {
        float[] usual = setting.usual();
        return usual.length == 2 ? new Range(usual[0], usual[1], range.unit()) : range;
    }

    /** The names of a boolean's or an enum's values; empty for a number. */
    public List<String> choices() {
        return choices;
    }

    /** Whether it takes whole numbers only. */
    public boolean isWhole() {
        return field.getType() == int.class || !choices.isEmpty();
    }

    /** Returns 3 for a vector, else 1. */
    public int axes() {
        return field.getType() == Vector3f.class ? 3 : 1;
    }

    public double get(Object owner, int axis) {
        try {
            if (field.getType() == boolean.class) {
                return field.getBoolean(owner) ? 1 : 0;
            } else if (field.getType().isPrimitive()) {
                return field.getDouble(owner);
            }
            Object value = field.get(owner);
            return value == null
                    ? Double.NaN
                    : value instanceof Vector3f vector ? vector.get(axis) : constants.indexOf(value);
        } catch (IllegalAccessException e) {
            throw new LinkageError(field.toString(), e);
        }
    }

    /** Sets it, or throws and leaves it as it was. */
    public void set(Object owner, int axis, double value) {
        double stored = checked(value);
        try {
            if (!constants.isEmpty()) {
                field.set(owner, constants.get((int) stored));
            } else if (field.get(owner) instanceof Vector3f vector) {
                vector.setComponent(axis, (float) stored);
            } else if (isWhole()) {
                field.setInt(owner, (int) stored);
            } else {
                field.setFloat(owner, (float) stored);
            }
        } catch (IllegalAccessException e) {
            throw new IllegalArgumentException("The setting " + name() + " is final", e);
        }
    }

    /** Sets it from text: a number, the name of a choice, or two or three numbers with commas between for a vector. */
    public void parse(Object owner, String text) {
        if (!choices.isEmpty()) {
            int choice = choices.indexOf(text.strip().toLowerCase(Locale.ROOT));
            if (choice < 0) {
                throw Names.unknown(name(), text, choices);
            }
            set(owner, 0, choice);
            return;
        }
        String[] parts = text.split(",", -1);
        if (parts.length > axes() || parts.length < Math.min(2, axes())) {
            throw new IllegalArgumentException(name() + " is '" + text + "' but must be "
                    + (axes() == 1
                            ? "one number, with a point for decimals"
                            : "two or three numbers with commas between"));
        }
        double[] values = Arrays.stream(parts)
                .mapToDouble(this::number)
                .map(this::checked)
                .toArray();
        for (int axis = 0; axis < values.length; axis++) {
            set(owner, axis, values[axis]);
        }
    }

    private double number(String text) {
        try {
            return new BigDecimal(text.strip()).doubleValue();
        } catch (NumberFormatException e) {
            throw new IllegalArgumentException(name() + " is '" + text + "' but must be a number " + range, e);
        }
    }

    /** Rounds to a float first, as the bounds were: 0.1 is allowed by a minimum of 0.1f. */
    private double checked(double value) {
        if (isWhole() && value != Math.rint(value)) {
            throw new IllegalArgumentException(
                    name() + " is " + Range.format(value) + " but must be a whole number " + range);
        }
        return range.check(name(), isWhole() ? value : (float) value);
    }
}
