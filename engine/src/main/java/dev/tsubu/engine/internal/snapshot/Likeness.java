package dev.tsubu.engine.internal.snapshot;

import dev.tsubu.engine.internal.item.Item;
import java.lang.reflect.Field;
import java.lang.reflect.Modifier;
import java.util.ArrayDeque;
import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Queue;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Compares items with objects, so that a restore does not write to what a program takes never to change. */
final class Likeness {
    private final List<Item> items;
    private final Set<Integer> seen = new HashSet<>();
    private final Queue<Pair> waiting = new ArrayDeque<>();

    private record Pair(Item item, Object live) {}

    private Likeness(List<Item> items) {
        this.items = items;
    }

    /** Whether the object, and all that it leads to, already has the values of an item. */
    static boolean isAlike(List<Item> items, int index, Object live) {
        return new Likeness(items).isAlike(new Item.Ref(index), live);
    }

    /** Whether a final number, text or enum differs, in an object that the item alone could make again. */
    static boolean isAnother(List<Item> items, Item item, Object live) {
        ClassLayout layout = ClassLayout.ofObject(live);
        for (int i = 0;
                layout.kind() == ClassLayout.Kind.PLAIN && i < item.names().size();
                i++) {
            Entry entry = layout.entryFor(item, i);
            if (entry != null
                    && entry.getter() instanceof Field field
                    && Modifier.isFinal(field.getModifiers())
                    && (field.getType().isPrimitive()
                            || field.getType() == String.class
                            || field.getType().isEnum())
                    && !new Likeness(items).isAlike(item.values()[i], entry.read(live))) {
                return Arrays.stream(item.values()).noneMatch(Item.Code.class::isInstance)
                        && !hasTransients(live.getClass());
            }
        }
        return false;
    }

    private static boolean hasTransients(@Nullable Class<?> type) {
        return type != null
                && (Arrays.stream(type.getDeclaredFields())
                                .anyMatch(field -> Modifier.isTransient(field.getModifiers()))
                        || hasTransients(type.getSuperclass()));
    }

    private boolean isAlike(@Nullable Object value, @Nullable Object live) {
        boolean alike = mayMatch(value, live);
        while (alike && !waiting.isEmpty()) {
            Pair next = waiting.remove();
            alike = partsMayMatch(next.item, next.live);
        }
        return alike;
    }

    /** What cannot be told at once joins the queue. */
    private boolean mayMatch(@Nullable Object value, @Nullable Object live) {
        if (live == null) {
            return value == null;
        } else if (value instanceof Item.Ref ref) {
            if (seen.add(ref.index())) {
                waiting.add(new Pair(items.get(ref.index()), live));
            }
            return true;
        } else if (value instanceof Item.Code code) {
            return NamedCode.matches(code, live);
        }
        return live.equals(value instanceof Item.Shared shared ? shared.value() : value);
    }

    private boolean partsMayMatch(Item item, Object live) {
        ClassLayout layout = ClassLayout.ofObject(live);
        if (!Rebuild.isOfType(item, live) && !Holders.isUnchangingOf(item, live)) {
            return false;
        }
        return switch (layout.kind()) {
            case ENUM -> ((Enum<?>) live).name().equals(item.values()[0]);
            case PRIMITIVES -> Objects.deepEquals(item.contents(), live);
            case JDK_VALUE -> Objects.deepEquals(item.contents(), JdkValues.contentsOf(live));
            case ARRAY -> allMayMatch(item.values(), (Object[]) live);
            case HOLDER -> allMayMatch(item.values(), Holders.partsOf(live));
            case PLAIN, RECORD -> entriesMayMatch(item, layout, live);
            default -> false;
        };
    }

    private boolean allMayMatch(@Nullable Object[] values, @Nullable Object[] parts) {
        boolean alike = values.length == parts.length;
        for (int i = 0; alike && i < values.length; i++) {
            alike = mayMatch(values[i], parts[i]);
        }
        return alike;
    }

    private boolean entriesMayMatch(Item item, ClassLayout layout, Object live) {
        for (int i = 0; i < item.names().size(); i++) {
            Entry entry = layout.entryFor(item, i);
            if (entry != null && !mayMatch(item.values()[i], entry.read(live))) {
                return false;
            }
        }
        return true;
    }
}
