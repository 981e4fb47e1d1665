package dev.tsubu.engine.internal.item;

import java.lang.reflect.Array;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The copy of one object. Its values are nulls, boxed numbers, strings and the records below.
 *
 * @param type {@link #KIND} and its stored name, or else the name of its class; with "[]" for each level of an array
 * @param names the names of the values, if they are entries
 * @param contents an array of values or of primitives, or a {@link Serial}
 * @param origin the object itself, unless this was read from a file
 */
public record Item(
        String type,
        List<String> names,
        Object contents,
        @Nullable Object origin) {
    /** Starts a stored name, which no class's name can. */
    public static final String KIND = "@";

    /** Starts the stored name of a class that is not Tsubu's. */
    public static final String OWN_KIND = KIND + KIND;

    /** Another item, by its place in the list of all. */
    public record Ref(int index) {}

    /** An entity, with its name if it is a group. */
    public record Entity(long serial, @Nullable String name) {}

    /** The simulation itself. */
    public record Home() {}

    /**
     * Something that is code or is bound to this process.
     *
     * @param source its type or, for a lambda, that of the class that it was written in; then its name, if it has one
     */
    public record Code(String source, @Nullable Object origin) {}

    /** An immutable object. It becomes items only on its way to a file. */
    public record Shared(Object value) {}

    public @Nullable Object[] values() {
        return (Object[]) contents;
    }

    /** Returns the value of an entry, which must be there. */
    public @Nullable Object get(String name) {
        int place = names.indexOf(name);
        if (place < 0) {
            throw new IllegalArgumentException("its " + type + " has no '" + name + "'");
        }
        return values()[place];
    }

    /** Estimates its memory, with compressed references. */
    public long bytes() {
        Object array = contents instanceof Serial serial ? serial.bytes : contents;
        int each = array instanceof Object[]
                ? 20
                : array instanceof long[] || array instanceof double[]
                        ? 8
                        : array instanceof byte[] || array instanceof boolean[] ? 1 : 4;
        return 48 + (long) each * Array.getLength(array);
    }
}
