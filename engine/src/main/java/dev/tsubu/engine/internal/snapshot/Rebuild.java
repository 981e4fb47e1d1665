package dev.tsubu.engine.internal.snapshot;

import static java.util.Objects.requireNonNull;

import com.artemis.BaseSystem;
import dev.tsubu.engine.Numbered;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.ObjectInputFilter;
import java.io.ObjectInputStream;
import java.lang.reflect.Array;
import java.lang.reflect.Field;
import java.lang.reflect.Type;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import org.apache.commons.lang3.StringUtils;
import org.jspecify.annotations.Nullable;

/**
 * Puts items back. One that came from this simulation goes into the object that it was copied from. Any other goes into
 * the object that is now in the same place, if that is of its class and holds no other item, or else into a new one.
 * So the references that a program keeps, and the code that its objects hold, stay good.
 */
public final class Rebuild {
    private static final ObjectInputFilter JDK_VALUES = ObjectInputFilter.Config.createFilter(
            "maxdepth=8;maxarray=100000000;java.lang.*;java.math.*;java.time.*;java.util.*;java.util.concurrent.atomic.*;!*");

    private final List<Item> items;
    private final boolean atHome;
    private final Function<Object, Object> known;
    private final Classes classes;
    private final @Nullable Object[] built;
    private final Map<Integer, Object> offered = new HashMap<>();
    private final Set<Object> taken = Collections.newSetFromMap(new IdentityHashMap<>());

    /**
     * Prepares to put these back.
     *
     * @param atHome whether their origins are this simulation's
     * @param known gives the simulation or the entity that a value stands for
     */
    public Rebuild(List<Item> items, boolean atHome, Function<Object, Object> known, List<ClassLoader> loaders) {
        this.items = items;
        this.atHome = atHome;
        this.known = known;
        classes = new Classes(loaders);
        built = new Object[items.size()];
    }

    /** Keeps the candidate that is of an item's class, if there is one, for that item wherever it is met. */
    public void offer(int index, List<?> candidates) {
        candidates.stream()
                .filter(each ->
                        each.getClass().getName().equals(items.get(index).type()))
                .findFirst()
                .ifPresent(live -> {
                    if (!offered.containsKey(index) && taken.add(live)) {
                        offered.put(index, live);
                    }
                });
    }

    public <T> T restore(int index, Class<T> expected) {
        return expected.cast(requireNonNull(restore(new Item.Ref(index), null, expected)));
    }

    private void bind(int index, Object target) {
        built[index] = target;
        taken.add(target);
    }

    private @Nullable Object restore(@Nullable Object value, @Nullable Object live, Type expected) {
        if (value instanceof Item.Ref ref) {
            Object done = built[ref.index()];
            return done != null ? done : build(ref.index(), live, expected);
        } else if (value instanceof Item.Code code) {
            if (!atHome && (live == null || !Item.Code.of(live).source().equals(code.source()))) {
                throw new IllegalArgumentException("it holds a " + expected.getTypeName() + " from " + code.source()
                        + ", which is code, in a place where the simulation does not have that");
            }
            return atHome ? code.origin() : live;
        }
        return value instanceof Item.Entity || value instanceof Item.Home ? known.apply(value) : value;
    }

    private Object build(int index, @Nullable Object live, Type expected) {
        Item item = items.get(index);
        Object origin = atHome ? item.origin() : null;
        Object reused = origin != null ? origin : offered.getOrDefault(index, fits(item, live) ? live : null);
        Class<?> type = classes.find(StringUtils.removeEnd(item.type(), Holders.FILL_ONLY), expected, reused);
        Object result = switch (type.isInterface()
                ? Anatomy.Kind.COLLECTION
                : Anatomy.of(type).kind()) {
            case ENUM ->
                Arrays.stream(type.getEnumConstants())
                        .filter(constant -> ((Enum<?>) constant).name().equals(item.values()[0]))
                        .findFirst()
                        .orElseThrow(() ->
                                new IllegalArgumentException(type.getSimpleName() + " has no " + item.values()[0]));
            case SERIAL -> deserialise((byte[]) item.contents());
            case RECORD -> buildRecord(item, type, origin, reused);
            case PRIMITIVES, ARRAY -> buildArray(index, type, reused);
            case COLLECTION, MAP -> buildHolder(index, type, reused, live, expected);
            case PLAIN -> {
                Object target = reused != null ? reused : classes.instantiate(type);
                bind(index, target);
                fill(item, target, reused == null);
                yield target;
            }
            default -> throw new IllegalArgumentException("it holds a " + item.type() + ", which is not data");
        };
        bind(index, result);
        return result;
    }

    /** Whether the object is free to take the item. */
    private boolean fits(Item item, @Nullable Object live) {
        return live != null
                && !taken.contains(live)
                && item.type().startsWith(live.getClass().getName())
                && (item.type().equals(live.getClass().getName()) || item.type().endsWith(Holders.FILL_ONLY))
                && (!(live instanceof Numbered numbered)
                        || Long.valueOf(numbered.number())
                                .equals(item.values()[item.names().indexOf("number")]));
    }

    private void fill(Item item, Object target, boolean isNew) {
        Anatomy anatomy = Anatomy.of(target.getClass());
        for (int i = 0; i < item.names().size(); i++) {
            Field field = fieldOf(item, i, anatomy);
            Object live = Anatomy.read(field, target);
            // An object that was there keeps its code. A system may not have made its own yet.
            boolean keeps = item.values()[i] instanceof Item.Code
                    && !atHome
                    && !isNew
                    && (live == null
                            ? target instanceof BaseSystem
                            : Anatomy.of(live.getClass()).kind() == Anatomy.Kind.CODE);
            if (!keeps) {
                try {
                    field.set(target, restore(item.values()[i], live, field.getGenericType()));
                } catch (IllegalAccessException e) {
                    throw new LinkageError(field.toString(), e);
                }
            }
        }
    }

    private static Field fieldOf(Item item, int number, Anatomy anatomy) {
        String name = item.names().get(number);
        int place =
                number < anatomy.names().size() && anatomy.names().get(number).equals(name)
                        ? number
                        : anatomy.names().indexOf(name);
        if (place < 0) {
            throw new IllegalArgumentException(item.type() + " no longer has the field '" + name + "'");
        }
        return anatomy.fields().get(place);
    }

    /** A record's parts may be shared with anything, so none of those that are there now is written to. */
    private Object buildRecord(Item item, Class<?> type, @Nullable Object origin, @Nullable Object live) {
        Anatomy anatomy = Anatomy.of(type);
        @Nullable Object[] parts = new Object[anatomy.fields().size()];
        for (int i = 0; i < item.names().size(); i++) {
            Field field = fieldOf(item, i, anatomy);
            Object value = item.values()[i];
            parts[anatomy.fields().indexOf(field)] = restore(
                    value,
                    live != null && value instanceof Item.Code ? Anatomy.read(field, live) : null,
                    field.getGenericType());
        }
        return origin != null ? origin : Classes.construct(type, parts);
    }

    private Object buildArray(int index, Class<?> type, @Nullable Object reused) {
        Object contents = items.get(index).contents();
        int length = Array.getLength(contents);
        Object array = reused != null && Array.getLength(reused) == length
                ? reused
                : Array.newInstance(type.getComponentType(), length);
        bind(index, array);
        if (contents instanceof Object[] values) {
            for (int i = 0; i < length; i++) {
                Array.set(array, i, restore(values[i], Array.get(array, i), type.getComponentType()));
            }
        } else {
            System.arraycopy(contents, 0, array, 0, length);
        }
        return array;
    }

    private Object buildHolder(
            int index, Class<?> type, @Nullable Object reused, @Nullable Object live, Type expected) {
        Item item = items.get(index);
        if (reused == null && item.type().endsWith(Holders.FILL_ONLY)) {
            throw new IllegalArgumentException(
                    "it holds a " + type.getName() + " that cannot be made from a file; give its field a first value");
        }
        Object holder = type.isInterface() ? null : reused != null ? reused : classes.instantiate(type);
        if (holder != null) {
            bind(index, holder);
        }
        Object[] present = Holders.partsOf(live);
        Map<Object, Object> numbered = new HashMap<>();
        Arrays.stream(present)
                .filter(Numbered.class::isInstance)
                .forEach(part -> numbered.put(((Numbered) part).number(), part));
        List<@Nullable Object> parts = new ArrayList<>();
        for (int i = 0; i < item.values().length; i++) {
            Item part = item.values()[i] instanceof Item.Ref ref && !numbered.isEmpty() ? items.get(ref.index()) : null;
            Object counterpart = part != null && part.names().contains("number")
                    ? numbered.get(part.values()[part.names().indexOf("number")])
                    : i < present.length ? present[i] : null;
            parts.add(restore(
                    item.values()[i],
                    counterpart,
                    Classes.argumentOf(expected, Map.class.isAssignableFrom(type) ? i % 2 : 0)));
        }
        return holder == null ? Holders.unchanging(type, parts) : Holders.fill(holder, parts);
    }

    private static Object deserialise(byte[] bytes) {
        try (ObjectInputStream in = new ObjectInputStream(new ByteArrayInputStream(bytes))) {
            in.setObjectInputFilter(JDK_VALUES);
            return in.readObject();
        } catch (IOException | ClassNotFoundException e) {
            throw new IllegalArgumentException("one of its values cannot be read: " + e.getMessage(), e);
        }
    }
}
