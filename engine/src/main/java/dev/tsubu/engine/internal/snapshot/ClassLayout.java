package dev.tsubu.engine.internal.snapshot;

import static java.util.Objects.requireNonNull;

import dev.tsubu.engine.internal.item.Item;
import dev.tsubu.engine.state.Stored;
import java.io.Closeable;
import java.io.Serializable;
import java.lang.reflect.Field;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Collectors;
import org.apache.commons.lang3.ClassUtils;
import org.apache.commons.lang3.Strings;
import org.jspecify.annotations.Nullable;

/**
 * How the objects of one class are taken apart.
 *
 * @param type its name in items
 */
record ClassLayout(Kind kind, Stored.Form form, String type, boolean hashed, List<Entry> entries, List<String> names) {
    enum Kind {
        /** A number, a character or a string. */
        SIMPLE,
        CODE,
        ENUM,
        PRIMITIVES,
        ARRAY,
        /** A collection, a map or an atomic reference. */
        HOLDER,
        /** One of the {@link JdkValues}. */
        JDK_VALUE,
        /** Another of the JDK's, whose fields are closed but which it can serialise. */
        SERIAL,
        RECORD,
        PLAIN,
        UNKNOWN
    }

    private static final List<Class<?>> CODE = List.of(Class.class, Closeable.class, Path.class, System.Logger.class);

    private static final ClassValue<ClassLayout> BY_CLASS = new ClassValue<>() {
        @Override
        protected ClassLayout computeValue(Class<?> type) {
            Kind kind = kindOf(type);
            Stored stored = type.getAnnotation(Stored.class);
            boolean immutable = (kind == Kind.ENUM && stored != null) || JdkValues.isImmutable(type);
            List<Entry> entries = kind == Kind.PLAIN || kind == Kind.RECORD ? entriesOf(type) : List.of();
            return new ClassLayout(
                    kind,
                    immutable ? Stored.Form.VALUE : stored == null ? Stored.Form.OBJECT : stored.form(),
                    kind == Kind.CODE ? sourceOf(type) : kind == Kind.JDK_VALUE ? JdkValues.nameOf(type) : nameOf(type),
                    stored == null || stored.hashed(),
                    entries,
                    entries.stream().map(Entry::name).toList());
        }
    };

    static ClassLayout of(Class<?> type) {
        return BY_CLASS.get(type);
    }

    static ClassLayout ofObject(Object object) {
        return of(classOf(object));
    }

    /** A constant may have a class of its own. */
    static Class<?> classOf(Object object) {
        return object instanceof Enum<?> constant ? constant.getDeclaringClass() : object.getClass();
    }

    static boolean isJdk(Class<?> type) {
        return type.getName().startsWith("java.");
    }

    /** Returns the entry of an item's value, or null for one that may be skipped. */
    @Nullable
    Entry entryFor(Item item, int number) {
        String name = item.names().get(number);
        // A subclass may repeat a name, so the place comes first.
        int place = number < names.size() && names.get(number).equals(name) ? number : names.indexOf(name);
        if (place < 0 && !name.startsWith("resume.")) {
            throw new IllegalArgumentException(item.type() + " no longer has the field '" + name + "'");
        }
        return place < 0 ? null : entries.get(place);
    }

    /** A program's stored names are kept apart from Tsubu's, of which a later version may have more. */
    static String nameOf(Class<?> type) {
        Stored stored = type.getAnnotation(Stored.class);
        if (stored == null) {
            return type.isArray() ? nameOf(type.getComponentType()) + "[]" : type.getName();
        }
        return (type.getName().startsWith("dev.tsubu.") ? Item.KIND : Item.OWN_KIND) + stored.value();
    }

    private static String sourceOf(Class<?> type) {
        Class<?> host = type.getNestHost();
        for (Class<?> each = host; each != null; each = each.getSuperclass()) {
            if (isMarkedAsCode(each)) {
                return nameOf(each);
            }
        }
        return nameOf(host);
    }

    private static boolean isMarkedAsCode(Class<?> type) {
        Stored stored = type.getAnnotation(Stored.class);
        return stored != null && stored.form() == Stored.Form.CODE;
    }

    private static Kind kindOf(Class<?> type) {
        if (type == String.class || ClassUtils.isPrimitiveWrapper(type)) {
            return Kind.SIMPLE;
        } else if (type.isArray()) {
            return type.getComponentType().isPrimitive() ? Kind.PRIMITIVES : Kind.ARRAY;
        } else if (isCode(type)) {
            return Kind.CODE;
        } else if (Enum.class.isAssignableFrom(type)) {
            return Kind.ENUM;
        } else if (JdkValues.has(type)) {
            return Kind.JDK_VALUE;
        } else if (!isJdk(type)) {
            Class<?> base = type;
            while (base != null && !isClosed(base)) {
                base = base.getSuperclass();
            }
            return base == Record.class ? Kind.RECORD : base == Object.class ? Kind.PLAIN : Kind.UNKNOWN;
        } else if (Holders.isHolder(type)) {
            return Kind.HOLDER;
        }
        return Serializable.class.isAssignableFrom(type)
                ? Kind.SERIAL
                : type == Object.class ? Kind.CODE : Kind.UNKNOWN;
    }

    /** The JDK's modules are not open, and not all of their packages start with "java.". */
    private static boolean isClosed(Class<?> type) {
        return isJdk(type) || Strings.CS.startsWithAny(type.getModule().getName(), "java.", "jdk.");
    }

    private static boolean isCode(Class<?> type) {
        for (Class<?> each : ClassUtils.hierarchy(type, ClassUtils.Interfaces.INCLUDE)) {
            if (CODE.contains(each) || isMarkedAsCode(each)) {
                return true;
            }
        }
        return type.isSynthetic() || isArtemis(type);
    }

    private static boolean isArtemis(Class<?> type) {
        return type.getName().startsWith("com.artemis.") && !type.getName().endsWith("Bag");
    }

    private static List<Entry> entriesOf(Class<?> type) {
        List<Entry> entries = new ArrayList<>();
        for (Class<?> owner = type; !isJdk(owner) && !isArtemis(owner); owner = owner.getSuperclass()) {
            boolean all = owner.isRecord() || !owner.isAnnotationPresent(Stored.class);
            for (Field field : owner.getDeclaredFields()) {
                Stored stored = field.getAnnotation(Stored.class);
                int modifiers = field.getModifiers();
                if ((modifiers & (Modifier.STATIC | Modifier.TRANSIENT)) == 0
                        && (all || stored != null || Modifier.isPublic(modifiers))) {
                    if (!field.trySetAccessible()) {
                        throw new IllegalStateException(
                                "A snapshot cannot read " + field + "; open its package, or if it"
                                        + " is not state make the field that leads to it transient");
                    }
                    entries.add(new Entry(
                            stored == null ? field.getName() : stored.value(),
                            field,
                            null,
                            stored == null || stored.hashed()));
                }
            }
            if (!all) {
                entries.addAll(methodPairsOf(owner));
            }
        }
        return List.copyOf(entries);
    }

    private static List<Entry> methodPairsOf(Class<?> owner) {
        Map<String, List<Method>> byName = Arrays.stream(owner.getDeclaredMethods())
                .filter(method -> method.isAnnotationPresent(Stored.class))
                .sorted(Comparator.comparingInt(Method::getParameterCount))
                .collect(Collectors.groupingBy(
                        method -> requireNonNull(method.getAnnotation(Stored.class))
                                .value(),
                        TreeMap::new,
                        Collectors.toList()));
        List<Entry> entries = new ArrayList<>();
        byName.forEach((name, pair) -> {
            if (!pair.stream().map(Method::getParameterCount).toList().equals(List.of(0, 1))) {
                throw new IllegalStateException(owner.getName() + " must have two methods that are stored as '" + name
                        + "': one that returns the value, and one that takes it");
            }
            pair.forEach(method -> method.setAccessible(true));
            Stored stored = requireNonNull(pair.get(0).getAnnotation(Stored.class));
            entries.add(new Entry(name, pair.get(0), pair.get(1), stored.hashed()));
        });
        return entries;
    }
}
