package dev.tsubu.engine.internal.snapshot;

import static java.util.Objects.requireNonNullElse;

import java.lang.reflect.Field;
import java.lang.reflect.Member;
import java.lang.reflect.Method;
import java.lang.reflect.Type;
import org.apache.commons.lang3.ClassUtils;
import org.apache.commons.lang3.exception.ExceptionUtils;
import org.jspecify.annotations.Nullable;

/**
 * One named part of an object's state: a field, or a pair of methods.
 *
 * @param setter null for a field
 */
record Entry(String name, Member getter, @Nullable Method setter, boolean hashed) {
    Type type() {
        return getter instanceof Field field ? field.getGenericType() : ((Method) getter).getGenericReturnType();
    }

    boolean isField() {
        return setter == null;
    }

    @Nullable
    Object read(Object owner) {
        try {
            return getter instanceof Field field ? field.get(owner) : ((Method) getter).invoke(owner);
        } catch (ReflectiveOperationException e) {
            return ExceptionUtils.asRuntimeException(requireNonNullElse(e.getCause(), e));
        }
    }

    void write(Object owner, @Nullable Object value) {
        try {
            if (setter != null) {
                setter.invoke(owner, value);
            } else {
                ((Field) getter).set(owner, value);
            }
        } catch (ReflectiveOperationException e) {
            ExceptionUtils.asRuntimeException(requireNonNullElse(e.getCause(), e));
        }
    }

    /** Names it as its author knows it. */
    @Override
    public String toString() {
        return ClassUtils.getShortClassName(getter.getDeclaringClass()) + "." + getter.getName();
    }
}
