package dev.tsubu.engine.internal.snapshot;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The copy of one object. Its values are nulls, boxed numbers, strings and the records below.
 *
 * @param type the name of its class or, for a collection that cannot change, of its interface
 * @param names the names of the values, if they are fields
 * @param contents an array of values, or of primitives
 * @param origin the object itself, unless this was read from a file
 */
public record Item(
        String type,
        List<String> names,
        Object contents,
        @Nullable Object origin) {
    /** Another item, by its place in the list of all. */
    public record Ref(int index) {}

    /** An entity, with its name if it is a group. */
    public record Entity(long serial, @Nullable String name) {}

    /** The simulation itself. */
    public record Home() {}

    /**
     * Something that is code or is bound to this process.
     *
     * @param source its class or, for a lambda, the class that it was written in
     */
    public record Code(String source, @Nullable Object origin) {
        static Code of(Object object) {
            return new Code(object.getClass().getNestHost().getName(), object);
        }
    }

    Object[] values() {
        return (Object[]) contents;
    }
}
