package dev.tsubu.engine.internal.snapshot;

import java.lang.reflect.Field;
import java.lang.reflect.Modifier;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;

/** Finds what the static final fields of a class hold, with those of its superclasses and the classes that it is nested in. */
final class Constants {
    private static final ClassValue<List<Field>> FIELDS = new ClassValue<>() {
        @Override
        protected List<Field> computeValue(Class<?> type) {
            if (ClassLayout.isJdk(type)) {
                return List.of();
            }
            Stream<Field> own = Arrays.stream(type.getDeclaredFields())
                    .filter(field -> Modifier.isStatic(field.getModifiers())
                            && Modifier.isFinal(field.getModifiers())
                            && !field.getType().isPrimitive()
                            && field.trySetAccessible());
            Stream<Field> others = Stream.of(type.getSuperclass(), type.getEnclosingClass())
                    .filter(Objects::nonNull)
                    .flatMap(other -> get(other).stream());
            return Stream.concat(own, others).distinct().toList();
        }
    };

    private Constants() {}

    /** Returns the constants that are declared with a kind of class. */
    static Stream<Object> of(Class<?> type, Class<?> kind) {
        return read(FIELDS.get(type).stream().filter(field -> kind.isAssignableFrom(field.getType())));
    }

    @SuppressWarnings("ReferenceEquality")
    static boolean has(Class<?> type, Object object) {
        List<Field> fields = FIELDS.get(type);
        return !fields.isEmpty()
                && read(fields.stream().filter(field -> field.getType().isInstance(object)))
                        .anyMatch(constant -> constant == object);
    }

    private static Stream<Object> read(Stream<Field> fields) {
        return fields.flatMap(field -> Stream.ofNullable(new Entry(field.getName(), field, null, false).read(field)));
    }
}
