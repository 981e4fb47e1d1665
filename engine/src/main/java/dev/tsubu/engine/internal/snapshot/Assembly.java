package dev.tsubu.engine.internal.snapshot;

import static java.util.Objects.requireNonNull;

import com.artemis.BaseSystem;
import com.artemis.Component;
import dev.tsubu.engine.internal.item.Item;
import dev.tsubu.engine.internal.item.Serial;
import dev.tsubu.engine.state.Numbered;
import dev.tsubu.engine.state.Stored;
import java.lang.reflect.Array;
import java.lang.reflect.Type;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** One item on its way to being an object again. {@link Rebuild} gives it its parts in turn. */
final class Assembly {
    /** Stands for a part that is left as it is. */
    private static final Object KEPT = new Object();

    private static final Object[] NONE = {};

    /** From the start if it can be filled later, and otherwise once it is finished. */
    @Nullable
    Object object;

    boolean entered;
    boolean finished;

    /** Whether it leads to an object that did not have all its parts when this was given its own. */
    boolean onCycle;

    /** The class of the nearest object that has fields, which is its own unless it is an array or a holder. */
    final Class<?> owner;

    /** The unmodifiable holder that was in its place. It may be a view of another, and so have the right parts in the end. */
    @Nullable
    Object view;

    private final Item item;
    private final Class<?> type;
    private final ClassLayout layout;
    private final Type slot;
    private final @Nullable Object reused;
    private final @Nullable Object live;
    private @Nullable Object[] parts = NONE;
    private int next;

    // The parts of the collection that is in its place now, and those of them that have a number.
    private @Nullable Object[] present = NONE;
    private Map<Object, Object> numbered = Map.of();

    /**
     * @param reused the object to put it in, if there is one
     * @param live what is now in its place
     * @param outer the {@link #owner} of what it is a part of
     */
    Assembly(Item item, Class<?> type, Type slot, @Nullable Object reused, @Nullable Object live, Class<?> outer) {
        this.item = item;
        this.type = type;
        this.slot = slot;
        this.reused = reused;
        this.live = live;
        layout = ClassLayout.of(type);
        owner = hasEntries() ? type : outer;
    }

    void begin(Classes classes, boolean takesArrays) {
        Object contents = item.contents();
        if (contents instanceof Serial serial && ClassLayout.isJdk(type)) {
            object = reused != null && serial.isOf(reused) ? reused : serial.thaw(item.type());
            return;
        }
        switch (layout.kind()) {
            case ENUM -> object = constant();
            case JDK_VALUE -> object = JdkValues.objectOf(type, contents, reused);
            case PRIMITIVES -> {
                object = takesArrays ? type.cast(contents) : array();
                System.arraycopy(contents, 0, object, 0, takesArrays ? 0 : Array.getLength(contents));
            }
            case ARRAY -> hold(array());
            case HOLDER -> {
                hold(reused != null ? reused : Holders.empty(item, type));
                present = Holders.partsOf(reused != null ? reused : live);
                numbered = Arrays.stream(present)
                        .filter(Numbered.class::isInstance)
                        .collect(Collectors.toMap(part -> ((Numbered) part).number(), part -> part, (a, b) -> a));
            }
            case PLAIN -> hold(reused != null ? reused : classes.instantiate(type));
            case RECORD -> hold(null);
            default -> {
                if (reused == null && !Component.class.isAssignableFrom(type)) {
                    throw new IllegalArgumentException("it holds a " + item.type() + ", which is not data");
                }
                object = reused != null ? reused : classes.instantiate(type);
            }
        }
    }

    private void hold(@Nullable Object target) {
        object = target;
        parts = new Object[item.values().length];
    }

    private Object constant() {
        return Arrays.stream(type.getEnumConstants())
                .filter(constant -> ((Enum<?>) constant).name().equals(item.values()[0]))
                .findFirst()
                .orElseThrow(() -> new IllegalArgumentException(type.getSimpleName() + " has no " + item.values()[0]));
    }

    private Object array() {
        int length = Array.getLength(item.contents());
        return reused != null && Array.getLength(reused) == length
                ? reused
                : Array.newInstance(type.getComponentType(), length);
    }

    Object result() {
        return requireNonNull(object);
    }

    boolean isComplete() {
        return next == parts.length;
    }

    @Nullable
    Object nextValue() {
        return item.values()[next];
    }

    private boolean hasEntries() {
        return layout.kind() == ClassLayout.Kind.PLAIN || layout.kind() == ClassLayout.Kind.RECORD;
    }

    private Entry nextEntry() {
        return requireNonNull(layout.entryFor(item, next));
    }

    Type nextSlot() {
        return hasEntries() ? Slots.ofEntry(slot, type, nextEntry()) : Slots.ofPart(slot, type, next);
    }

    /** Whether the next part is not to be restored. An object that was there keeps its code, and a system may not have made its own yet. */
    boolean keepsNext(boolean atHome) {
        if (hasEntries() && layout.entryFor(item, next) == null) {
            return true;
        } else if (atHome || reused == null || layout.kind() != ClassLayout.Kind.PLAIN) {
            return false;
        }
        if (!(nextValue() instanceof Item.Code code)) {
            return false;
        }
        Object now = nextEntry().read(reused);
        return now == null
                ? reused instanceof BaseSystem
                : !NamedCode.hasName(code) && ClassLayout.ofObject(now).kind() == ClassLayout.Kind.CODE;
    }

    /** Has the next part, if it is for a field, give way in the end to the view that it is a copy of. */
    void keepView(Assembly part, Deferred deferred) {
        Object kept = part.view;
        if (kept != null
                && layout.kind() == ClassLayout.Kind.PLAIN
                && nextEntry().isField()) {
            Entry entry = nextEntry();
            deferred.swaps.add(() -> {
                if (Holders.has(kept, Arrays.asList(part.parts))) {
                    entry.write(result(), kept);
                }
            });
        }
    }

    /** Returns what is now in the place of the next part, if it may be written to. */
    @Nullable
    Object nextLive(List<Item> items) {
        if (layout.kind() == ClassLayout.Kind.RECORD) {
            // A record's parts may be shared with anything. So only code is taken, and what the record and the part
            // both store.
            Object part = type.isInstance(live) ? nextEntry().read(requireNonNull(live)) : null;
            boolean stored = part != null
                    && type.isAnnotationPresent(Stored.class)
                    && part.getClass().isAnnotationPresent(Stored.class);
            return stored || nextValue() instanceof Item.Code ? part : null;
        } else if (hasEntries()) {
            return nextEntry().isField() ? nextEntry().read(result()) : null;
        } else if (type.isArray()) {
            return Array.get(result(), next);
        }
        Item part = nextValue() instanceof Item.Ref ref && !numbered.isEmpty() ? items.get(ref.index()) : null;
        return part != null && part.names().contains("number")
                ? numbered.get(part.get("number"))
                : next < present.length ? present[next] : null;
    }

    void skip() {
        parts[next++] = KEPT;
    }

    void accept(@Nullable Object part) {
        // Fields and arrays check for themselves what they are given.
        if (part != null && layout.kind() == ClassLayout.Kind.HOLDER) {
            Class<?> declared = Slots.rawOf(nextSlot());
            if (!declared.isInstance(part)) {
                throw new IllegalArgumentException(
                        "it has a " + part.getClass().getName() + " in the place of a " + declared.getName());
            }
        }
        parts[next++] = part;
    }

    /** Puts the parts in. What cannot be done yet is left for the caller. */
    void finish(Deferred deferred) {
        finished = true;
        if (layout.kind() == ClassLayout.Kind.RECORD) {
            object = record();
        } else if (layout.kind() == ClassLayout.Kind.HOLDER) {
            object = holder(deferred);
        } else if (layout.kind() == ClassLayout.Kind.ARRAY) {
            System.arraycopy(parts, 0, result(), 0, parts.length);
        } else {
            for (int i = 0; i < parts.length; i++) {
                Entry entry = layout.entryFor(item, i);
                Object part = parts[i];
                if (entry != null && !entry.isField()) {
                    deferred.setters.add(() -> entry.write(result(), part));
                } else if (entry != null && !KEPT.equals(part)) {
                    entry.write(result(), part);
                }
            }
        }
    }

    @SuppressWarnings("ReferenceEquality")
    private Object holder(Deferred deferred) {
        List<@Nullable Object> all = Arrays.asList(parts);
        Object target = object;
        if (target == null) {
            return view != null && view == item.origin() && !onCycle && Holders.has(view, all)
                    ? view
                    : Holders.from(type, Slots.rawOf(Slots.ofPart(slot, type, 0)), all, made -> fill(made, deferred));
        } else if (Holders.mayBeView(target)) {
            deferred.views.add(() -> {
                if (!Holders.has(target, all)) {
                    Holders.fill(target, all);
                }
            });
        } else {
            fill(target, deferred);
        }
        return target;
    }

    /** A key on a cycle may not have its fields yet. It is put in all the same, since a record may copy the holder. */
    private void fill(Object holder, Deferred deferred) {
        Runnable fill = () -> Holders.fill(holder, Arrays.asList(parts));
        if (!onCycle || !Holders.isKeyed(holder)) {
            fill.run();
            return;
        }
        deferred.refills.add(fill);
        try {
            fill.run();
        } catch (RuntimeException ignored) {
            // If the missing fields were not the reason, it is thrown again by the refill.
        }
    }

    /** The one that it was copied from serves if it would be made of the same parts. */
    @SuppressWarnings("ReferenceEquality")
    private Object record() {
        @Nullable Object[] arguments = new Object[layout.entries().size()];
        boolean same = reused != null && reused == item.origin();
        for (int i = 0; i < parts.length; i++) {
            Entry entry = layout.entryFor(item, i);
            if (entry != null) {
                arguments[layout.entries().indexOf(entry)] = parts[i];
                Object had = same ? entry.read(requireNonNull(reused)) : null;
                same &= had == parts[i] || (Slots.rawOf(entry.type()).isPrimitive() && Objects.equals(had, parts[i]));
            }
        }
        return same ? requireNonNull(reused) : Classes.construct(type, arguments);
    }
}
