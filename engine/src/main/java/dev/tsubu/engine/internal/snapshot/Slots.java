package dev.tsubu.engine.internal.snapshot;

import static java.util.Objects.requireNonNullElse;

import com.artemis.BaseSystem;
import dev.tsubu.engine.state.Stored;
import java.lang.reflect.GenericArrayType;
import java.lang.reflect.ParameterizedType;
import java.lang.reflect.Type;
import java.lang.reflect.TypeVariable;
import java.lang.reflect.WildcardType;
import java.util.Arrays;
import java.util.HashMap;
import java.util.Map;
import java.util.regex.Pattern;
import org.apache.commons.lang3.reflect.TypeUtils;

/** What the declared type of a field, or of an element, lets a file put there. */
final class Slots {
    private static final Pattern JOML = Pattern.compile("org\\.joml\\.(Vector|Matrix|Quaternion|AxisAngle)\\w+");

    /** More levels than any declaration has, and an end for a variable that is bounded by itself. */
    private static final int DEEPEST = 8;

    private Slots() {}

    /**
     * Whether a file may have an object of a class made for a slot. Where that is declared as {@code Object} it takes only
     * plain values, or the file could choose any constructor on the class path.
     */
    static boolean admits(Type slot, Class<?> type) {
        Class<?> declared = rawOf(slot);
        if (type.isArray()) {
            Class<?> element = type.getComponentType();
            return element.isPrimitive()
                    ? declared.isAssignableFrom(type)
                    : element.isAssignableFrom(rawOf(componentOf(slot))) || admits(componentOf(slot), element);
        }
        return declared.isAssignableFrom(type)
                && !BaseSystem.class.isAssignableFrom(type)
                && (declared != Object.class
                        || type.isEnum()
                        || ClassLayout.isJdk(type)
                        || JdkValues.has(type)
                        || type.isAnnotationPresent(Stored.class)
                        || JOML.matcher(type.getName()).matches());
    }

    /** Returns the slot of one part of an array or a holder, of this class, which is itself in this slot. */
    static Type ofPart(Type slot, Class<?> type, int part) {
        if (type.isArray()) {
            return type.getComponentType().isAssignableFrom(rawOf(componentOf(slot)))
                    ? componentOf(slot)
                    : type.getComponentType();
        }
        int argument = Map.class.isAssignableFrom(type) ? part % 2 : 0;
        return slot instanceof ParameterizedType generic && argument < generic.getActualTypeArguments().length
                ? generic.getActualTypeArguments()[argument]
                : Object.class;
    }

    /** Returns the slot of an entry, with the type variables of its class as the owner's own slot has them. */
    static Type ofEntry(Type slot, Class<?> type, Entry entry) {
        Class<?> declarer = entry.getter().getDeclaringClass();
        if (declarer.getTypeParameters().length == 0) {
            return entry.type();
        }
        Map<TypeVariable<?>, Type> variables = new HashMap<>(TypeUtils.getTypeArguments(type, declarer));
        if (slot instanceof ParameterizedType generic && rawOf(slot).isAssignableFrom(type)) {
            variables.putAll(TypeUtils.determineTypeArguments(type, generic));
        }
        return substitute(entry.type(), variables, DEEPEST);
    }

    static Class<?> rawOf(Type type) {
        if (type instanceof ParameterizedType generic) {
            return rawOf(generic.getRawType());
        } else if (type instanceof GenericArrayType array) {
            return rawOf(array.getGenericComponentType()).arrayType();
        } else if (type instanceof WildcardType wildcard) {
            return rawOf(wildcard.getUpperBounds()[0]);
        }
        return type instanceof TypeVariable<?> variable ? rawOf(variable.getBounds()[0]) : (Class<?>) type;
    }

    private static Type componentOf(Type slot) {
        return requireNonNullElse(TypeUtils.getArrayComponentType(slot), Object.class);
    }

    private static Type substitute(Type type, Map<TypeVariable<?>, Type> variables, int depth) {
        if (depth == 0) {
            return rawOf(type);
        } else if (type instanceof ParameterizedType generic) {
            return TypeUtils.parameterize(
                    rawOf(type),
                    Arrays.stream(generic.getActualTypeArguments())
                            .map(argument -> substitute(argument, variables, depth - 1))
                            .toArray(Type[]::new));
        } else if (type instanceof GenericArrayType array) {
            return TypeUtils.genericArrayType(substitute(array.getGenericComponentType(), variables, depth - 1));
        } else if (type instanceof WildcardType wildcard) {
            return substitute(wildcard.getUpperBounds()[0], variables, depth - 1);
        }
        return variables.containsKey(type) ? substitute(variables.get(type), variables, depth - 1) : type;
    }
}
