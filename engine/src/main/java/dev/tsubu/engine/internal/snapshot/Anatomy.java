package dev.tsubu.engine.internal.snapshot;

import dev.tsubu.engine.Fixed;
import java.io.Closeable;
import java.io.Serializable;
import java.lang.reflect.Array;
import java.lang.reflect.Field;
import java.lang.reflect.Modifier;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** How the objects of one class are taken apart. */
record Anatomy(Kind kind, List<Field> fields, List<String> names) {
    enum Kind {
        /** A number, a character or a string. */
        VALUE,
        CODE,
        ENUM,
        PRIMITIVES,
        ARRAY,
        COLLECTION,
        MAP,
        /** One of the JDK's, such as {@link Random}, whose fields are closed but which it can serialise. */
        SERIAL,
        RECORD,
        PLAIN,
        UNKNOWN
    }

    private static final Set<Class<?>> VALUES = Set.of(
            Boolean.class,
            Byte.class,
            Character.class,
            Short.class,
            Integer.class,
            Long.class,
            Float.class,
            Double.class,
            String.class);

    private static final List<Class<?>> CODE =
            List.of(Fixed.class, Class.class, Closeable.class, Path.class, System.Logger.class);

    private static final ClassValue<Anatomy> BY_CLASS = new ClassValue<>() {
        @Override
        protected Anatomy computeValue(Class<?> type) {
            Kind kind = kindOf(type);
            List<Field> fields = kind == Kind.PLAIN || kind == Kind.RECORD ? fieldsOf(type) : List.of();
            return new Anatomy(kind, fields, fields.stream().map(Field::getName).toList());
        }
    };

    static Anatomy of(Class<?> type) {
        return BY_CLASS.get(type);
    }

    private static Kind kindOf(Class<?> type) {
        if (VALUES.contains(type)) {
            return Kind.VALUE;
        } else if (type.isArray()) {
            return type.getComponentType().isPrimitive() ? Kind.PRIMITIVES : Kind.ARRAY;
        } else if (type.isSynthetic()
                || isArtemis(type)
                || CODE.stream().anyMatch(code -> code.isAssignableFrom(type))) {
            return Kind.CODE;
        } else if (Enum.class.isAssignableFrom(type)) {
            return Kind.ENUM;
        } else if (!isJdk(type)) {
            return type.isRecord()
                    ? Kind.RECORD
                    : isJdk(type.getSuperclass()) && type.getSuperclass() != Object.class ? Kind.UNKNOWN : Kind.PLAIN;
        } else if (Collection.class.isAssignableFrom(type)) {
            return Kind.COLLECTION;
        } else if (Map.class.isAssignableFrom(type)) {
            return Kind.MAP;
        }
        return Serializable.class.isAssignableFrom(type)
                ? Kind.SERIAL
                : type == Object.class ? Kind.CODE : Kind.UNKNOWN;
    }

    static boolean isJdk(Class<?> type) {
        return type.getName().startsWith("java.");
    }

    private static boolean isArtemis(Class<?> type) {
        return type.getName().startsWith("com.artemis.") && !type.getName().endsWith("Bag");
    }

    private static List<Field> fieldsOf(Class<?> type) {
        List<Field> fields = new ArrayList<>();
        for (Class<?> owner = type; !isJdk(owner) && !isArtemis(owner); owner = owner.getSuperclass()) {
            Arrays.stream(owner.getDeclaredFields())
                    .filter(field -> (field.getModifiers() & (Modifier.STATIC | Modifier.TRANSIENT)) == 0)
                    .forEach(fields::add);
        }
        fields.forEach(field -> field.setAccessible(true));
        return List.copyOf(fields);
    }

    static @Nullable Object read(Field field, Object owner) {
        try {
            return field.get(owner);
        } catch (IllegalAccessException e) {
            throw new LinkageError(field.toString(), e);
        }
    }

    static Object copyOfPrimitives(Object array) {
        int length = Array.getLength(array);
        Object copy = Array.newInstance(array.getClass().getComponentType(), length);
        System.arraycopy(array, 0, copy, 0, length);
        return copy;
    }
}
