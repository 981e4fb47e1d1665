package dev.tsubu.engine.internal.snapshot;

import dev.tsubu.engine.internal.item.Item;
import dev.tsubu.engine.internal.item.Serial;
import dev.tsubu.engine.state.Stored;
import java.io.Serializable;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Queue;
import java.util.function.Function;
import org.apache.commons.lang3.ObjectUtils;
import org.apache.commons.lang3.SerializationException;
import org.jspecify.annotations.Nullable;

/** Copies objects, and all that they can reach, into a list of items. It keeps a queue, so a chain may have any length. */
final class Capture {
    /** The items of a small scene. */
    private static final int USUAL = 160;

    /** What the items are for. */
    enum Purpose {
        SNAPSHOT,
        /** What cannot be copied is left as it is. */
        UNDO,
        /** The objects never change, so no array is copied; and nothing may be shared or serial. */
        FILE
    }

    private final List<@Nullable Item> items = new ArrayList<>(USUAL);
    private final IdentityHashMap<Object, Item.Ref> seen = new IdentityHashMap<>(USUAL);
    private final Queue<Waiting> waiting = new ArrayDeque<>();
    private final Function<Object, @Nullable Object> known;
    private final Purpose purpose;

    /**
     * An object that has its place and has yet to be copied.
     *
     * @param place the nearest entry that leads to it, or words for that
     * @param fresh whether it was made for this copy, and so is nobody's
     */
    private record Waiting(Object object, int index, Object place, boolean fresh) {}

    /** Takes what gives the value that stands for a simulation or an entity, and null for anything else. */
    Capture(Function<Object, @Nullable Object> known, Purpose purpose) {
        this.known = known;
        this.purpose = purpose;
    }

    /** Returns the same items as a file must have them, with what they share or hold in serial form added as more. */
    static List<Item> forFile(List<Item> items) {
        Capture capture = new Capture(object -> null, Purpose.FILE);
        capture.items.addAll(items);
        for (int index = 0; index < items.size(); index++) {
            Item item = items.get(index);
            if (item.contents() instanceof Serial serial) {
                capture.waiting.add(new Waiting(serial.thaw(item.type()), index, serial.place, false));
            } else if (item.contents() instanceof Object[] values) {
                Object[] plain = Arrays.stream(values)
                        .map(value -> value instanceof Item.Shared shared
                                ? capture.valueOf(shared.value(), item.type(), false)
                                : value)
                        .toArray();
                capture.items.set(index, new Item(item.type(), item.names(), plain, null));
            }
        }
        return capture.items();
    }

    /** Adds an object that has entries, and returns its place. */
    int add(Object root) {
        ClassLayout layout = ClassLayout.ofObject(root);
        if (layout.kind() == ClassLayout.Kind.CODE) {
            // A component or a system that is all code has its place, and nothing in it.
            items.add(new Item(root.getClass().getName(), List.of(), new Object[0], root));
            return items.size() - 1;
        }
        return refTo(root, layout.type(), false).index();
    }

    List<Item> items() {
        for (Waiting next = waiting.poll(); next != null; next = waiting.poll()) {
            items.set(next.index, itemOf(next));
        }
        return List.copyOf(items);
    }

    private @Nullable Object valueOf(@Nullable Object object, Object place, boolean fresh) {
        if (object == null || object instanceof Float || object instanceof Integer) {
            return object;
        }
        Object stand = known.apply(object);
        if (stand != null) {
            return stand;
        }
        ClassLayout layout = ClassLayout.ofObject(object);
        if (layout.kind() == ClassLayout.Kind.SIMPLE) {
            return object;
        } else if (layout.kind() == ClassLayout.Kind.CODE
                || (purpose == Purpose.UNDO && layout.kind() == ClassLayout.Kind.UNKNOWN)) {
            return new Item.Code(NamedCode.sourceOf(object), object);
        }
        return layout.form() == Stored.Form.VALUE && purpose != Purpose.FILE
                ? new Item.Shared(object)
                : refTo(object, place, fresh);
    }

    private Item.Ref refTo(Object object, Object place, boolean fresh) {
        Item.Ref ref = seen.get(object);
        if (ref == null) {
            ref = new Item.Ref(items.size());
            seen.put(object, ref);
            items.add(null);
            waiting.add(new Waiting(object, ref.index(), place, fresh));
        }
        return ref;
    }

    private Item itemOf(Waiting next) {
        Object object = next.object;
        ClassLayout layout = ClassLayout.ofObject(object);
        boolean fresh = next.fresh
                && switch (layout.kind()) {
                    case PRIMITIVES, ARRAY, HOLDER, RECORD -> true;
                    default -> false;
                };
        Object contents = switch (layout.kind()) {
            case ENUM -> new Object[] {((Enum<?>) object).name()};
            case PRIMITIVES -> fresh || purpose == Purpose.FILE ? object : ObjectUtils.clone(object);
            case ARRAY -> valuesOf((Object[]) object, next.place, fresh);
            case HOLDER -> valuesOf(Holders.partsOf(object), next.place, fresh);
            case JDK_VALUE -> JdkValues.contentsOf(object);
            case SERIAL -> serialOf(object, next.place);
            case RECORD, PLAIN -> entriesOf(object, layout, fresh);
            default -> throw refusal(object, next.place, null);
        };
        return new Item(
                layout.kind() == ClassLayout.Kind.HOLDER ? Holders.typeOf(object) : layout.type(),
                layout.names(),
                contents,
                fresh ? null : object);
    }

    private Object entriesOf(Object object, ClassLayout layout, boolean fresh) {
        @Nullable Object[] values = new Object[layout.entries().size()];
        for (int i = 0; i < values.length; i++) {
            Entry entry = layout.entries().get(i);
            values[i] = valueOf(entry.read(object), entry, fresh || !entry.isField());
        }
        return values;
    }

    private Object valuesOf(@Nullable Object[] objects, Object place, boolean fresh) {
        @Nullable Object[] values = new Object[objects.length];
        for (int i = 0; i < values.length; i++) {
            values[i] = valueOf(objects[i], place, fresh);
        }
        return values;
    }

    private Serial serialOf(Object object, Object place) {
        if (purpose == Purpose.FILE) {
            throw new IllegalStateException("A snapshot's file cannot hold the "
                    + object.getClass().getName() + " in " + place
                    + "; keep its values in fields of your own or, if it is not state, make the field transient");
        }
        try {
            return Serial.of((Serializable) object, place.toString());
        } catch (SerializationException e) {
            throw refusal(object, place, e);
        }
    }

    private static IllegalStateException refusal(Object object, Object place, @Nullable Throwable cause) {
        return new IllegalStateException(
                "A snapshot cannot hold the " + object.getClass().getName() + " in " + place
                        + "; if it is not state, make the field transient",
                cause);
    }
}
