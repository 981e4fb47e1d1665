package dev.tsubu.engine.internal.snapshot;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.IdentityHashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.LinkedList;
import java.util.List;
import java.util.Map;
import java.util.PriorityQueue;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** How collections and maps are emptied into a snapshot and filled from one. */
final class Holders {
    /** Ends the type of one that has more to it than its class, such as a comparator, and so can be filled but not made. */
    static final String FILL_ONLY = " (as it is)";

    private static final Set<Class<?>> PLAIN = Set.of(
            ArrayList.class,
            LinkedList.class,
            ArrayDeque.class,
            HashSet.class,
            LinkedHashSet.class,
            HashMap.class,
            LinkedHashMap.class,
            IdentityHashMap.class,
            CopyOnWriteArrayList.class,
            ConcurrentHashMap.class);

    private static final Pattern UNCHANGING =
            Pattern.compile("java\\.util\\.(ImmutableCollections\\$|Collections\\$(Unmodifiable|Empty|Singleton)).*");

    private Holders() {}

    /** One that cannot change goes by its interface. */
    static String typeOf(Object holder) {
        String name = holder.getClass().getName();
        if (UNCHANGING.matcher(name).matches()) {
            return (holder instanceof Map ? Map.class : holder instanceof Set ? Set.class : List.class).getName();
        }
        boolean natural = (holder instanceof TreeSet<?> set && set.comparator() == null)
                || (holder instanceof TreeMap<?, ?> map && map.comparator() == null)
                || (holder instanceof PriorityQueue<?> queue && queue.comparator() == null);
        return natural || PLAIN.contains(holder.getClass()) ? name : name + FILL_ONLY;
    }

    /** Returns its elements or, for a map, its keys and values in turn. */
    static Object[] partsOf(@Nullable Object holder) {
        return holder instanceof Map<?, ?> map
                ? map.entrySet().stream()
                        .flatMap(entry -> Stream.of(entry.getKey(), entry.getValue()))
                        .toArray()
                : holder instanceof Collection<?> all ? all.toArray() : new Object[0];
    }

    static Object unchanging(Class<?> kind, List<@Nullable Object> parts) {
        return kind == Map.class
                ? Collections.unmodifiableMap((Map<?, ?>) fill(new LinkedHashMap<>(), parts))
                : kind == Set.class
                        ? Collections.unmodifiableSet(new LinkedHashSet<>(parts))
                        : Collections.unmodifiableList(parts);
    }

    @SuppressWarnings("unchecked")
    static Object fill(Object holder, List<@Nullable Object> parts) {
        if (holder instanceof Map) {
            Map<@Nullable Object, @Nullable Object> map = (Map<@Nullable Object, @Nullable Object>) holder;
            map.clear();
            IntStream.range(0, parts.size() / 2)
                    .forEach(entry -> map.put(parts.get(2 * entry), parts.get(2 * entry + 1)));
        } else if (holder instanceof List<?> list && list.size() == parts.size()) {
            // Some lists have a fixed size.
            Collections.copy((List<@Nullable Object>) holder, parts);
        } else {
            ((Collection<?>) holder).clear();
            ((Collection<@Nullable Object>) holder).addAll(parts);
        }
        return holder;
    }
}
