package dev.tsubu.engine.internal.snapshot;

import com.artemis.BaseSystem;
import java.lang.reflect.Constructor;
import java.lang.reflect.ParameterizedType;
import java.lang.reflect.RecordComponent;
import java.lang.reflect.Type;
import java.lang.reflect.WildcardType;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import org.objenesis.ObjenesisStd;

/** Finds and makes the classes that a snapshot names. Each must fit the field that it is for, so a file cannot ask for just any. */
final class Classes {
    /** Not in Objenesis's own cache, which goes by name and would keep the classes of a scene that was reloaded. */
    private final Map<Class<?>, Supplier<Object>> makers = new HashMap<>();

    private final List<ClassLoader> loaders;
    private final Map<String, Class<?>> found = new HashMap<>();

    Classes(List<ClassLoader> loaders) {
        this.loaders = loaders;
    }

    Class<?> find(String name, Type expected, @Nullable Object live) {
        if (live != null) {
            // A constant may have a class of its own, and a collection that cannot change goes by its interface.
            return live instanceof Enum<?> constant
                    ? constant.getDeclaringClass()
                    : live.getClass().getName().equals(name)
                            ? live.getClass()
                            : found.computeIfAbsent(name, this::load);
        }
        Class<?> type = found.computeIfAbsent(name, this::load);
        Class<?> raw = rawOf(expected);
        boolean harmless = type.isArray() || type.isEnum() || Anatomy.isJdk(type) || name.startsWith("org.joml.");
        if (!raw.isAssignableFrom(type)
                || (raw == Object.class && !harmless)
                || BaseSystem.class.isAssignableFrom(type)) {
            throw new IllegalArgumentException("it has a " + name + " in the place of a " + raw.getName());
        }
        return type;
    }

    private Class<?> load(String name) {
        ClassNotFoundException failure = null;
        for (ClassLoader loader : loaders) {
            try {
                return Class.forName(name, false, loader);
            } catch (ClassNotFoundException e) {
                failure = e;
            }
        }
        throw new IllegalArgumentException("it needs the class " + name + ", which is not here", failure);
    }

    private static Class<?> rawOf(Type type) {
        return type instanceof Class<?> plain
                ? plain
                : type instanceof ParameterizedType generic
                        ? rawOf(generic.getRawType())
                        : type instanceof WildcardType wildcard ? rawOf(wildcard.getUpperBounds()[0]) : Object.class;
    }

    /** Returns the type of a collection's elements, or of a map's keys or values. */
    static Type argumentOf(Type type, int number) {
        return type instanceof ParameterizedType generic && number < generic.getActualTypeArguments().length
                ? generic.getActualTypeArguments()[number]
                : Object.class;
    }

    /** Uses the constructor that takes nothing, if there is one, so that transient fields get their first values. */
    Object instantiate(Class<?> type) {
        return makers.computeIfAbsent(type, Classes::makerOf).get();
    }

    private static Supplier<Object> makerOf(Class<?> type) {
        for (Constructor<?> constructor : type.getDeclaredConstructors()) {
            if (constructor.getParameterCount() == 0) {
                return () -> call(constructor, new Object[0]);
            }
        }
        return new ObjenesisStd(false).getInstantiatorOf(type)::newInstance;
    }

    static Object construct(Class<?> record, @Nullable Object[] parts) {
        try {
            return call(
                    record.getDeclaredConstructor(Arrays.stream(record.getRecordComponents())
                            .map(RecordComponent::getType)
                            .toArray(Class<?>[]::new)),
                    parts);
        } catch (NoSuchMethodException e) {
            throw new LinkageError(record.getName(), e);
        }
    }

    private static Object call(Constructor<?> constructor, @Nullable Object[] arguments) {
        try {
            constructor.trySetAccessible();
            return constructor.newInstance(arguments);
        } catch (ReflectiveOperationException e) {
            throw new IllegalArgumentException(
                    "its " + constructor.getName() + " cannot be made: "
                            + Objects.requireNonNullElse(e.getCause(), e).getMessage(),
                    e);
        }
    }
}
