package dev.tsubu.engine.internal.upgrade;

import static java.util.Objects.requireNonNull;

import dev.tsubu.engine.internal.item.Item;
import dev.tsubu.engine.internal.item.ItemReader;
import dev.tsubu.engine.internal.item.Serial;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Queue;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Converts one list of format 1, which named classes and their fields. Items are converted as they are reached, so caches are left behind. */
public final class Upgrade {
    private final List<Item> old;
    private final List<@Nullable Item> items = new ArrayList<>();
    private final Map<Integer, Item.Ref> converted = new HashMap<>();
    private final Queue<Integer> waiting = new ArrayDeque<>();

    /** By an entity's serial, the old places of its components. */
    final Map<Long, Set<Object>> components = new HashMap<>();

    private Upgrade(List<Item> old) {
        this.old = old;
    }

    public static ItemReader.Lists fromVersion1(ItemReader.Lists lists) {
        Upgrade objects = new Upgrade(lists.objects());
        Upgrade header = new Upgrade(lists.header());
        header.items.add(null);
        header.items.set(0, new Header(header, objects).convert());
        return new ItemReader.Lists(2, header.finish(), objects.finish());
    }

    private List<Item> finish() {
        for (Integer index = waiting.poll(); index != null; index = waiting.poll()) {
            Item item = old.get(index);
            Item reshaped = new Reshaping(this).convert(item);
            items.set(requireNonNull(converted.get(index)).index(), reshaped != null ? reshaped : renamed(item));
        }
        return items.stream().map(Objects::requireNonNull).toList();
    }

    /** Returns the value that stands for an old one. */
    @Nullable
    Object value(@Nullable Object value) {
        if (value instanceof Item.Code code) {
            return new Item.Code(Renaming.of(code.source()).type(), null);
        }
        if (!(value instanceof Item.Ref ref)) {
            return value;
        }
        Renaming renaming = Renaming.of(old(ref).type());
        if (renaming.isCode()) {
            return new Item.Code(renaming.type(), null);
        }
        return converted.computeIfAbsent(ref.index(), index -> {
            waiting.add(index);
            items.add(null);
            return new Item.Ref(items.size() - 1);
        });
    }

    /** Converts an item by the table of names alone. */
    Item renamed(Item item) {
        Renaming renaming = Renaming.of(item.type());
        if (item.contents() instanceof byte[] bytes && !item.type().startsWith("[")) {
            return new Item(item.type(), List.of(), Serial.fromFile(bytes), null);
        }
        if (!(item.contents() instanceof Object[] values)) {
            return new Item(renaming.type(), List.of(), item.contents(), null);
        }
        List<String> names = new ArrayList<>();
        List<@Nullable Object> kept = new ArrayList<>();
        List<String> renamed = renaming.rename(item.names());
        for (int i = 0; i < values.length; i++) {
            if (renamed.isEmpty() || !renamed.get(i).isEmpty()) {
                names.addAll(renamed.isEmpty() ? List.of() : List.of(renamed.get(i)));
                kept.add(value(values[i]));
            }
        }
        return new Item(renaming.type(), names, kept.toArray(), null);
    }

    /** Returns the old item that an old value refers to. */
    Item old(@Nullable Object ref) {
        return old.get(((Item.Ref) requireNonNull(ref)).index());
    }

    /** Returns the old item in an entry of another. */
    Item old(Item owner, String name) {
        return old(owner.get(name));
    }

    /** Returns the old items in a list that is an entry of another. */
    List<Item> all(Item owner, String name) {
        return Arrays.stream(old(owner, name).values()).map(this::old).toList();
    }

    static long number(Item owner, String name) {
        return ((Number) requireNonNull(owner.get(name))).longValue();
    }

    /** Returns an item with more entries, given as names and new values in turn. */
    static Item with(Item item, @Nullable Object... entries) {
        List<String> names = new ArrayList<>(item.names());
        List<@Nullable Object> values = new ArrayList<>(Arrays.asList(item.values()));
        for (int i = 0; i < entries.length; i += 2) {
            names.add((String) requireNonNull(entries[i]));
            values.add(entries[i + 1]);
        }
        return new Item(item.type(), names, values.toArray(), null);
    }

    /** Makes an item of a kind from names and new values in turn. */
    static Item item(String kind, @Nullable Object... entries) {
        return with(new Item(Item.KIND + kind, List.of(), new Object[0], null), entries);
    }

    Item.Ref add(String kind, @Nullable Object... entries) {
        return add(item(kind, entries));
    }

    /** Adds a list of new values. */
    Item.Ref list(Stream<?> values) {
        return collection("java.util.List", values);
    }

    Item.Ref collection(String type, Stream<?> values) {
        return add(new Item(type, List.of(), values.toArray(), null));
    }

    /** Adds an array of primitives. */
    Item.Ref array(Object array) {
        return add(new Item(array.getClass().getTypeName(), List.of(), array, null));
    }

    Item.Ref bits(BitSet bits) {
        return add(new Item(BitSet.class.getName(), List.of(), bits.toByteArray(), null));
    }

    private Item.Ref add(Item item) {
        items.add(item);
        return new Item.Ref(items.size() - 1);
    }
}
