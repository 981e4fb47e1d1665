package dev.tsubu.engine.setting;

import static java.util.Objects.requireNonNull;

import dev.tsubu.engine.state.Stored;
import java.lang.annotation.Annotation;
import java.lang.reflect.Array;
import java.lang.reflect.Field;
import java.lang.reflect.Modifier;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.joml.Vector3f;
import org.jspecify.annotations.Nullable;

/** Reads, writes and checks one {@link Setting}. It shows every type as numbers: a boolean as 0 or 1, an enum by position. */
@Stored(value = "setting", form = Stored.Form.CODE)
public final class SettingField {
    private static final Set<Class<?>> TYPES =
            Set.of(float.class, int.class, boolean.class, Vector3f.class, float[].class, int[].class);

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

    private final boolean array;
    final Field field;
    private final String name;
    private final String doc;
    private final List<?> constants;
    private final List<String> choices;
    private final Range range;
    private final Range usualRange;

    /** The object that holds the value, if that is not the owner. */
    private final @Nullable Object holder;

    /** An object whose settings are not known until it exists, such as a scene that was read from a file. */
    public interface Source {
        List<SettingField> settings();
    }

    /** A number that can be declared as a setting while the program runs. */
    @Stored("parameter")
    public static final class Cell {
        @Setting(doc = "the number")
        public float value;

        public SettingField declare(String name, String doc, Range range, Range usual) {
            return new SettingField(of(Cell.class).get(0).field, name, doc, range, usual, this);
        }
    }

    private SettingField(Field field, String name, String doc, Range range, Range usualRange, Object holder) {
        this.field = field;
        this.name = name;
        this.doc = doc;
        this.range = range;
        this.usualRange = usualRange;
        this.holder = holder;
        array = false;
        constants = List.of();
        choices = List.of();
    }

    private SettingField(Field field) {
        Class<?> type = field.getType();
        if ((!type.isEnum() && !TYPES.contains(type)) || Modifier.isStatic(field.getModifiers())) {
            throw new IllegalArgumentException("The setting " + field
                    + " must be an instance field of type float, int, boolean, Vector3f, float[], int[] or an enum");
        }
        field.setAccessible(true);
        this.field = field;
        Setting setting = requireNonNull(field.getAnnotation(Setting.class));
        array = type.isArray();
        name = field.getName();
        doc = setting.doc();
        holder = null;
        constants = type.isEnum()
                ? List.of(type.getEnumConstants())
                : type == boolean.class ? List.of(false, true) : List.of();
        choices = constants.stream()
                .map(constant -> constant.toString().toLowerCase(Locale.ROOT))
                .toList();
        range = choices.isEmpty()
                ? new Range(setting.min(), setting.max(), setting.unit())
                : new Range(0, choices.size() - 1, "");
        usualRange =
                setting.usual().length == 2 ? new Range(setting.usual()[0], setting.usual()[1], range.unit()) : range;
    }

    /** Returns the settings that a class declares or inherits. */
    public static List<SettingField> of(Class<?> type) {
        return BY_CLASS.get(type);
    }

    public static List<SettingField> ofObject(Object owner) {
        return owner instanceof Source source ? source.settings() : of(owner.getClass());
    }

    /** Finds an object's setting by name, in any case; {@code kind} is what the error calls it if there is none. */
    public static SettingField named(Object owner, String name, String kind) {
        return ofObject(owner).stream()
                .filter(setting -> setting.name().equalsIgnoreCase(name))
                .findFirst()
                .orElseThrow(() -> Names.unknown(
                        kind,
                        name,
                        ofObject(owner).stream().map(SettingField::name).toList()));
    }

    public String name() {
        return name;
    }

    public String doc() {
        return doc;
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
        return usualRange;
    }

    /** The names of a boolean's or an enum's values; empty for a number. */
    public List<String> choices() {
        return choices;
    }

    /** Whether it takes whole numbers only. */
    public boolean isWhole() {
        return field.getType() == int.class || field.getType() == int[].class || !choices.isEmpty();
    }

    /** Returns 3 for a vector, else 1. An array has {@link #size} instead. */
    public int axes() {
        return field.getType() == Vector3f.class ? 3 : 1;
    }

    public boolean isArray() {
        return array;
    }

    /** The numbers that it holds in this object: an array's length, which is 0 for null, or else its axes. */
    public int size(Object of) {
        if (!isArray()) {
            return axes();
        }
        Object values = reference(of);
        return values == null ? 0 : Array.getLength(values);
    }

    /** Names one of its numbers, as in "life", "flow.y" or "weights[2]". */
    public String nameOf(int index) {
        return isArray() ? name + "[" + index + "]" : axes() == 1 ? name : name + "." + "xyz".charAt(index);
    }

    public double[] values(Object of) {
        return IntStream.range(0, size(of)).mapToDouble(index -> get(of, index)).toArray();
    }

    /** Writes it as {@link #parse} reads it. */
    public String text(Object of) {
        return Arrays.stream(values(of))
                .mapToObj(value -> choices.isEmpty() ? Range.format(value) : choices.get((int) value))
                .collect(Collectors.joining(","));
    }

    private @Nullable Object reference(Object of) {
        try {
            return field.get(of);
        } catch (IllegalAccessException e) {
            throw new LinkageError(field.toString(), e);
        }
    }

    /** Returns the number, or one axis of a vector, or one element of an array. */
    public double get(Object of, int axis) {
        if (isArray()) {
            return Array.getDouble(reference(of), axis);
        }
        Object owner = holder == null ? of : holder;
        try {
            if (field.getType() == float.class) {
                return field.getFloat(owner);
            } else if (field.getType() == boolean.class) {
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
    public void set(Object of, int axis, double value) {
        Object owner = holder == null ? of : holder;
        double stored = checked(axis, value);
        try {
            if (!constants.isEmpty()) {
                field.set(owner, constants.get((int) stored));
            } else if (field.get(owner) instanceof Vector3f vector) {
                vector.setComponent(axis, (float) stored);
            } else if (field.get(owner) instanceof float[] floats) {
                floats[axis] = (float) stored;
            } else if (field.get(owner) instanceof int[] ints) {
                ints[axis] = (int) stored;
            } else if (isWhole()) {
                field.setInt(owner, (int) stored);
            } else {
                field.setFloat(owner, (float) stored);
            }
        } catch (IllegalAccessException e) {
            throw new IllegalArgumentException("The setting " + name() + " is final", e);
        }
    }

    /** Sets its numbers from the first on, or throws and sets none. An array of another length is replaced. */
    public void setValues(Object of, double... values) {
        int count = isArray() ? values.length : Math.min(axes(), values.length);
        IntStream.range(0, count).forEach(index -> checked(index, values[index]));
        if (isArray() && size(of) != count) {
            try {
                field.set(of, Array.newInstance(field.getType().getComponentType(), count));
            } catch (IllegalAccessException e) {
                throw new LinkageError(field.toString(), e);
            }
        }
        IntStream.range(0, count).forEach(index -> set(of, index, values[index]));
    }

    /** Throws unless a user may give an array so many numbers: as many as its code expects or, if it is empty, any. */
    public void requireLength(Object of, int count) {
        if (size(of) != 0 && size(of) != count) {
            throw new IllegalArgumentException(name + " takes " + size(of) + " numbers but was given " + count);
        }
    }

    /** Sets it from text: a number, the name of a choice, or numbers with commas between for a vector or an array. */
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
        if (isArray()) {
            requireLength(owner, parts.length);
        } else if (parts.length > axes() || parts.length < Math.min(2, axes())) {
            throw new IllegalArgumentException(name() + " is '" + text + "' but must be "
                    + (axes() == 1
                            ? "one number, with a point for decimals"
                            : "two or three numbers with commas between"));
        }
        setValues(owner, Arrays.stream(parts).mapToDouble(this::number).toArray());
    }

    private double number(String text) {
        try {
            return new BigDecimal(text.strip()).doubleValue();
        } catch (NumberFormatException e) {
            throw new IllegalArgumentException(name() + " is '" + text + "' but must be a number " + range, e);
        }
    }

    /** Rounds to a float first, as the bounds were: 0.1 is allowed by a minimum of 0.1f. */
    private double checked(int index, double value) {
        String named = isArray() ? nameOf(index) : name;
        if (isWhole() && value != Math.rint(value)) {
            throw new IllegalArgumentException(
                    named + " is " + Range.format(value) + " but must be a whole number " + range);
        }
        return range.check(named, isWhole() ? value : (float) value);
    }
}
