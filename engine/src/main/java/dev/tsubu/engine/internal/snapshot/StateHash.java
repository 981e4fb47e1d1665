package dev.tsubu.engine.internal.snapshot;

import dev.tsubu.engine.internal.item.Item;
import dev.tsubu.engine.random.Mixer;
import dev.tsubu.engine.setting.Names;
import dev.tsubu.engine.state.Stored;
import java.lang.reflect.AnnotatedElement;
import java.lang.reflect.Array;
import java.util.ArrayDeque;
import java.util.Arrays;
import java.util.Collection;
import java.util.Comparator;
import java.util.IdentityHashMap;
import java.util.Map;
import java.util.Queue;
import java.util.function.Function;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * Hashes what a snapshot would hold of some objects, the same in any process. Each object counts once, and later references
 * to it count as its place in the order of visits.
 */
final class StateHash {
    /** Records and fixed collections may share parts many times over, or be on a cycle, so only so many levels go by value. */
    private static final int MOST_LEVELS = 4;

    private final Function<Object, @Nullable Object> known;
    private final boolean settings;
    private final IdentityHashMap<Object, Integer> places = new IdentityHashMap<>();
    private final Queue<Visit> waiting = new ArrayDeque<>();
    private long hash;

    /** Whether the object whose parts are being added is immutable, or part of one that is. */
    private boolean inValue;

    /** How many records and fixed collections in a row lead to the parts that are being added. */
    private int levels;

    private record Visit(Object object, boolean inValue, int levels) {}

    /**
     * @param known gives the value that stands for a simulation or an entity, and null for anything else
     * @param settings whether to hash how things are set up, which takes in looks and the sources of code but not what
     *     our own classes keep privately as they run
     */
    StateHash(Function<Object, @Nullable Object> known, boolean settings) {
        this.known = known;
        this.settings = settings;
    }

    /** Whether any of an object counts. State that it does not have yet, and gives as null, does not. */
    static boolean counts(Object object) {
        ClassLayout layout = ClassLayout.ofObject(object);
        return layout.hashed()
                && layout.entries().stream().anyMatch(entry -> entry.hashed() && entry.read(object) != null);
    }

    /** A class goes by the letters of its stored or its simple name, so that a copy of a program has the same hash. */
    static String nameOf(Object object) {
        Stored stored = ClassLayout.classOf(object).getAnnotation(Stored.class);
        return Names.plain(
                stored != null ? stored.value() : ClassLayout.classOf(object).getSimpleName());
    }

    void add(long number) {
        hash = Mixer.mix(hash, number);
    }

    void addObject(@Nullable Object object) {
        Object stand = object == null ? null : known.apply(object);
        if (object == null || stand != null) {
            add(stand instanceof Item.Entity entity ? entity.serial() : stand == null ? -1 : -2);
            return;
        }
        ClassLayout layout = ClassLayout.ofObject(object);
        if (layout.kind() == ClassLayout.Kind.SIMPLE) {
            addSimple(object);
        } else if (layout.kind() == ClassLayout.Kind.CODE || layout.kind() == ClassLayout.Kind.UNKNOWN) {
            addSimple(settings ? layout.type() : NamedCode.nameOf(object));
        } else if (layout.hashed() || settings) {
            // Whether equal things that cannot change are one object or two is chance.
            boolean value = inValue || layout.form() == Stored.Form.VALUE;
            boolean unchanging = value
                    || (object instanceof Collection<?> all && all.isEmpty())
                    || (levels < MOST_LEVELS
                            && (layout.kind() == ClassLayout.Kind.RECORD || Holders.isUnchanging(object)));
            Integer place = unchanging ? null : places.putIfAbsent(object, places.size());
            add(place == null ? -3 : place);
            if (place == null) {
                waiting.add(new Visit(object, value, unchanging ? levels + 1 : 0));
            }
        }
    }

    long finish() {
        for (Visit next = waiting.poll(); next != null; next = waiting.poll()) {
            addParts(next);
        }
        return hash;
    }

    private void addSimple(Object value) {
        if (value instanceof String text) {
            add(text.length());
            text.chars().forEach(this::add);
        } else if (value instanceof Float || value instanceof Double) {
            add(Double.doubleToLongBits(((Number) value).doubleValue()));
        } else {
            add(value instanceof Number number ? number.longValue() : value.hashCode());
        }
    }

    private void addParts(Visit visit) {
        Object object = visit.object;
        inValue = visit.inValue;
        levels = visit.levels;
        ClassLayout layout = ClassLayout.ofObject(object);
        switch (layout.kind()) {
            case ENUM -> addSimple(((Enum<?>) object).name());
            case PRIMITIVES, ARRAY -> addArray(object);
            case HOLDER -> addArray(Holders.isUnordered(object) ? sorted(object) : Holders.partsOf(object));
            case JDK_VALUE -> addArray(JdkValues.contentsOf(object));
            case SERIAL -> addSimple(layout.type());
            default -> {
                addSimple(nameOf(object));
                for (Entry entry : layout.entries()) {
                    if (settings ? isSetting(entry) : entry.hashed()) {
                        addObject(entry.read(object));
                    }
                }
            }
        }
    }

    private boolean isSetting(Entry entry) {
        return inValue ? entry.hashed() : !((AnnotatedElement) entry.getter()).isAnnotationPresent(Stored.class);
    }

    private void addArray(Object array) {
        add(Array.getLength(array));
        if (array instanceof float[] floats) {
            for (float value : floats) {
                add(Float.floatToIntBits(value));
            }
        } else if (array instanceof int[] ints) {
            Arrays.stream(ints).forEach(this::add);
        } else if (array instanceof byte[] bytes) {
            for (byte value : bytes) {
                add(value);
            }
        } else {
            IntStream.range(0, Array.getLength(array)).forEach(i -> addObject(Array.get(array, i)));
        }
    }

    /** Orders a set's elements, or a map's entries, by the hash of what is nearest in them. */
    private Object sorted(Object holder) {
        @Nullable Object[] parts = Holders.partsOf(holder);
        int stride = holder instanceof Map ? 2 : 1;
        long[] keys = new long[parts.length / stride];
        for (int i = 0; i < keys.length; i++) {
            StateHash near = new StateHash(known, settings);
            Arrays.stream(parts, stride * i, stride * (i + 1)).forEach(near::addObject);
            for (int visits = 0; visits < 16 && !near.waiting.isEmpty(); visits++) {
                Visit next = near.waiting.remove();
                if (!Holders.isUnordered(next.object)) {
                    near.addParts(next);
                }
            }
            keys[i] = near.hash;
        }
        return IntStream.range(0, keys.length)
                .boxed()
                .sorted(Comparator.comparingLong(i -> keys[i]))
                .flatMap(i -> Arrays.stream(parts, stride * i, stride * (i + 1)))
                .toArray();
    }
}
