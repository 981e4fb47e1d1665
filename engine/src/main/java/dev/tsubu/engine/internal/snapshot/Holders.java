package dev.tsubu.engine.internal.snapshot;

import dev.tsubu.engine.internal.item.Item;
import dev.tsubu.engine.state.Stored;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.Collections;
import java.util.EnumMap;
import java.util.EnumSet;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Hashtable;
import java.util.IdentityHashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.LinkedList;
import java.util.List;
import java.util.Map;
import java.util.PriorityQueue;
import java.util.Set;
import java.util.Spliterator;
import java.util.Stack;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.Vector;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ConcurrentLinkedDeque;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.Consumer;
import java.util.function.Supplier;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** How collections, maps and atomic references are emptied into a snapshot and filled from one. */
final class Holders {
    /** Ends the type of one that has more to it than its class, such as a comparator, and so can be filled but not made. */
    static final String FILL_ONLY = " (as it is)";

    private static final Map<Class<?>, Supplier<Object>> MAKERS = makers();

    private static final Pattern UNCHANGING =
            Pattern.compile("java\\.util\\.(ImmutableCollections\\$|Collections\\$(Unmodifiable|Empty|Singleton)).*");

    private static final ClassValue<String> TYPES = new ClassValue<>() {
        @Override
        protected String computeValue(Class<?> type) {
            return !IS_UNCHANGING.get(type)
                    ? type.getName() + (MAKERS.containsKey(type) ? "" : FILL_ONLY)
                    : Stream.<Class<?>>of(Map.class, Set.class)
                            .filter(kind -> kind.isAssignableFrom(type))
                            .findFirst()
                            .orElse(List.class)
                            .getName();
        }
    };

    private static final ClassValue<Boolean> IS_UNCHANGING = new ClassValue<>() {
        @Override
        protected Boolean computeValue(Class<?> type) {
            return UNCHANGING.matcher(type.getName()).matches();
        }
    };

    private static final Class<?> FIXED_SIZE = Arrays.asList().getClass();

    private Holders() {}

    @SuppressWarnings("JdkObsolete")
    private static Map<Class<?>, Supplier<Object>> makers() {
        return Stream.<Supplier<Object>>of(
                        ArrayList::new,
                        LinkedList::new,
                        ArrayDeque::new,
                        Vector::new,
                        Stack::new,
                        PriorityQueue::new,
                        HashSet::new,
                        LinkedHashSet::new,
                        TreeSet::new,
                        HashMap::new,
                        LinkedHashMap::new,
                        TreeMap::new,
                        IdentityHashMap::new,
                        Hashtable::new,
                        CopyOnWriteArrayList::new,
                        ConcurrentHashMap::new,
                        ConcurrentLinkedQueue::new,
                        ConcurrentLinkedDeque::new,
                        AtomicReference::new)
                .collect(Collectors.toMap(maker -> maker.get().getClass(), maker -> maker));
    }

    static boolean isHolder(Class<?> type) {
        return Collection.class.isAssignableFrom(type)
                || Map.class.isAssignableFrom(type)
                || type == AtomicReference.class;
    }

    /** One that cannot change goes by its interface. */
    static String typeOf(Object holder) {
        boolean compared = (holder instanceof TreeSet<?> set && set.comparator() != null)
                || (holder instanceof TreeMap<?, ?> map && map.comparator() != null)
                || (holder instanceof PriorityQueue<?> queue && queue.comparator() != null);
        return TYPES.get(holder.getClass()) + (compared ? FILL_ONLY : "");
    }

    /** Whether it is immutable, or a view that cannot be written to. */
    static boolean isUnchanging(Object object) {
        return IS_UNCHANGING.get(object.getClass());
    }

    static boolean isUnchangingOf(Item item, Object object) {
        return isUnchanging(object) && typeOf(object).equals(item.type());
    }

    /** Whether writing to it may write to another, as with a map's keys. */
    static boolean mayBeView(Object holder) {
        return holder.getClass().isMemberClass() && holder.getClass() != FIXED_SIZE;
    }

    static boolean hasRoomFor(Object object, Item item) {
        return object.getClass() != FIXED_SIZE || ((List<?>) object).size() == item.values().length;
    }

    /** Whether it looks at its parts' values to place them. */
    static boolean isKeyed(Object holder) {
        return holder instanceof Set || holder instanceof Map || holder instanceof PriorityQueue;
    }

    /** Whether it has just these parts, and can find them. Their order counts, but for a view of a hash table. */
    static boolean has(Object holder, List<@Nullable Object> parts) {
        @Nullable Object[] own = partsOf(holder);
        Collection<?> keys = holder instanceof Map<?, ?> map ? map.keySet() : (Collection<?>) holder;
        int stride = holder instanceof Map ? 2 : 1;
        if (own.length != parts.size() || (keys instanceof Set && !keys.stream().allMatch(keys::contains))) {
            return false;
        } else if (keys.spliterator().hasCharacteristics(Spliterator.ORDERED)
                || holder.getClass().getName().contains("ImmutableCollections")) {
            return IntStream.range(0, own.length).allMatch(i -> keyOf(own[i]).equals(keyOf(parts.get(i))));
        }
        return count(Arrays.asList(own), stride).equals(count(parts, stride));
    }

    private static Map<List<Object>, Long> count(List<@Nullable Object> parts, int stride) {
        return IntStream.range(0, parts.size() / stride)
                .mapToObj(i -> List.of(keyOf(parts.get(stride * i)), keyOf(parts.get(stride * i + stride - 1))))
                .collect(Collectors.groupingBy(entry -> entry, Collectors.counting()));
    }

    /** Returns what is equal for two parts of which either would serve. */
    private static Object keyOf(@Nullable Object part) {
        return part != null
                        && (ClassLayout.ofObject(part).kind() == ClassLayout.Kind.SIMPLE
                                || ClassLayout.ofObject(part).form() == Stored.Form.VALUE
                                || part instanceof Record)
                ? part
                : new Identity(part);
    }

    private record Identity(@Nullable Object object) {
        @Override
        @SuppressWarnings("ReferenceEquality")
        public boolean equals(@Nullable Object other) {
            return other instanceof Identity identity && identity.object == object;
        }

        @Override
        public int hashCode() {
            return System.identityHashCode(object);
        }
    }

    /** Whether the order of its parts may differ between two runs of a program. */
    static boolean isUnordered(Object holder) {
        return (holder instanceof Set || holder instanceof Map)
                && !(holder instanceof LinkedHashSet || holder instanceof LinkedHashMap);
    }

    /** Returns its elements or, for a map, its keys and values in turn. */
    static @Nullable Object[] partsOf(@Nullable Object holder) {
        if (holder instanceof Map<?, ?> map) {
            return map.entrySet().stream()
                    .flatMap(entry -> Stream.of(entry.getKey(), entry.getValue()))
                    .toArray();
        }
        return holder instanceof AtomicReference<?> reference
                ? new @Nullable Object[] {reference.get()}
                : holder instanceof Collection<?> all ? all.toArray(new Object[0]) : new Object[0];
    }

    /** Makes an empty one for an item, or returns null if it can be made only from its parts, by {@link #from}. */
    static @Nullable Object empty(Item item, Class<?> type) {
        Supplier<Object> maker = item.type().endsWith(FILL_ONLY) ? null : MAKERS.get(type);
        return maker == null ? null : maker.get();
    }

    /** Takes the class that its field declares for the elements or the keys, and what puts the parts in a hash table. */
    @SuppressWarnings({"unchecked", "rawtypes"})
    static Object from(Class<?> type, Class<?> declared, List<@Nullable Object> parts, Consumer<Object> filler) {
        Class key = !parts.isEmpty() && parts.get(0) instanceof Enum<?> first ? first.getDeclaringClass() : declared;
        if (type == Map.class) {
            Map<?, ?> map = new LinkedHashMap<>();
            filler.accept(map);
            return Collections.unmodifiableMap(map);
        } else if (type == Set.class) {
            Set<?> set = new LinkedHashSet<>();
            filler.accept(set);
            return Collections.unmodifiableSet(set);
        } else if (type == List.class) {
            return Collections.unmodifiableList(parts);
        } else if (type == FIXED_SIZE) {
            return Arrays.asList(parts.toArray());
        } else if (key.isEnum() && (type == EnumMap.class || EnumSet.class.isAssignableFrom(type))) {
            return fill(type == EnumMap.class ? new EnumMap<>(key) : EnumSet.noneOf(key), parts);
        }
        throw new IllegalArgumentException(
                "it holds a " + type.getName() + " that cannot be made from a file; give its field a first value");
    }

    @SuppressWarnings("unchecked")
    static Object fill(Object holder, List<@Nullable Object> parts) {
        if (holder instanceof Map) {
            Map<@Nullable Object, @Nullable Object> map = (Map<@Nullable Object, @Nullable Object>) holder;
            map.clear();
            IntStream.range(0, parts.size() / 2)
                    .forEach(entry -> map.put(parts.get(2 * entry), parts.get(2 * entry + 1)));
        } else if (holder instanceof AtomicReference) {
            ((AtomicReference<@Nullable Object>) holder).set(parts.get(0));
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
