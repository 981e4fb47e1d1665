package dev.tsubu.engine.setting;

import java.lang.invoke.MethodHandle;
import java.lang.invoke.MethodHandles;
import java.lang.invoke.MethodType;
import java.lang.reflect.Field;
import java.util.List;
import org.apache.commons.lang3.exception.ExceptionUtils;
import org.joml.Vector3f;
import org.jspecify.annotations.Nullable;

/**
 * Compares all the settings of an object with the numbers that a {@link SettingWatch} last saw. It is one method handle for each
 * class, which the JVM compiles to plain reads: a level has thousands of components, and reflection takes ten times as long.
 */
final class QuickCheck {
    private static final MethodType TYPE = MethodType.methodType(boolean.class, Object.class, double[].class);

    private static final ClassValue<QuickCheck> BY_CLASS = new ClassValue<>() {
        @Override
        protected QuickCheck computeValue(Class<?> type) {
            try {
                return new QuickCheck(type);
            } catch (ReflectiveOperationException e) {
                throw new LinkageError(type.getName(), e);
            }
        }
    };

    private final MethodHandle unchanged;
    private final int numbers;

    private QuickCheck(Class<?> type) throws ReflectiveOperationException {
        List<SettingField> fields = SettingField.of(type);
        boolean fixed = !SettingField.Source.class.isAssignableFrom(type)
                && fields.stream().noneMatch(SettingField::isArray);
        MethodHandle all = constant(fixed);
        int slot = 0;
        for (int i = 0; fixed && i < fields.size(); slot += fields.get(i++).axes()) {
            all = MethodHandles.guardWithTest(comparison(fields.get(i).field, slot), all, constant(false));
        }
        unchanged = all;
        numbers = slot;
    }

    static QuickCheck of(Class<?> type) {
        return BY_CLASS.get(type);
    }

    /** Returns false if any differs, and always for a class whose count of numbers can change. */
    boolean isUnchanged(Object owner, double[] seen) {
        try {
            return seen.length == numbers && (boolean) unchanged.invokeExact(owner, seen);
        } catch (Throwable thrown) {
            throw ExceptionUtils.asRuntimeException(thrown);
        }
    }

    private static MethodHandle constant(boolean value) {
        return MethodHandles.dropArguments(MethodHandles.constant(boolean.class, value), 0, TYPE.parameterList());
    }

    private static MethodHandle comparison(Field field, int slot) throws ReflectiveOperationException {
        MethodHandles.Lookup lookup = MethodHandles.lookup();
        Class<?> value =
                field.getType().isPrimitive() ? double.class : field.getType().isEnum() ? Enum.class : Vector3f.class;
        MethodHandle getter = MethodHandles.explicitCastArguments(
                lookup.unreflectGetter(field), MethodType.methodType(value, Object.class));
        MethodHandle same = lookup.findStatic(
                QuickCheck.class, "same", MethodType.methodType(boolean.class, value, double[].class, int.class));
        return MethodHandles.filterArguments(MethodHandles.insertArguments(same, 2, slot), 0, getter);
    }

    static boolean same(double value, double[] seen, int slot) {
        return value == seen[slot];
    }

    @SuppressWarnings("EnumOrdinal")
    static boolean same(@Nullable Enum<?> value, double[] seen, int slot) {
        return value != null && value.ordinal() == seen[slot];
    }

    static boolean same(@Nullable Vector3f value, double[] seen, int slot) {
        return value != null && value.x == seen[slot] && value.y == seen[slot + 1] && value.z == seen[slot + 2];
    }
}
