package dev.tsubu.engine.internal.snapshot;

import static java.util.Objects.requireNonNull;

import com.artemis.BaseSystem;
import dev.tsubu.engine.internal.item.Item;
import dev.tsubu.engine.state.Matching;
import dev.tsubu.engine.state.Numbered;
import dev.tsubu.engine.state.Stored;
import java.lang.reflect.Type;
import java.util.ArrayDeque;
import java.util.Collections;
import java.util.Deque;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/**
 * Puts items back. One that came from this simulation goes into the object that it was copied from. Any other goes into
 * the object that is now in the same place, if that is of its class and holds no other item, or else into a new one.
 * So the references that a program keeps, and the code that its objects hold, stay good.
 *
 * <p>Parts are finished before their owners, on a stack of its own, so a chain may have any length.
 */
final class Rebuild {
    /** A record or a fixed list on a cycle is entered again. Far more often than this, the cycle has no way in. */
    private static final int ENTRIES_FOR_EACH_ITEM = 16;

    /** Where the items come from. */
    enum Source {
        /** This simulation, whose objects their origins are. */
        HOME,
        ELSEWHERE,
        /** A file, and they are used only once, so their arrays need no copy. */
        HEADER
    }

    private final List<Item> items;
    private final Source source;
    private final UnaryOperator<Object> known;
    private final Classes classes;
    private final @Nullable Assembly[] assemblies;
    private final Map<Integer, Object> offered = new HashMap<>();
    private final Set<Object> taken = Collections.newSetFromMap(new IdentityHashMap<>());
    private final Deferred deferred = new Deferred();

    /** Takes what gives the simulation or the entity that a value stands for. */
    Rebuild(List<Item> items, Source source, UnaryOperator<Object> known, Classes classes) {
        this.items = items;
        this.source = source;
        this.known = known;
        this.classes = classes;
        assemblies = new Assembly[items.size()];
    }

    /** Keeps the candidate that is of an item's class, if there is one, for that item wherever it is met. */
    void offer(int index, List<?> candidates) {
        candidates.stream()
                .filter(each -> isOfType(items.get(index), each))
                .findFirst()
                .ifPresent(live -> {
                    if (!offered.containsKey(index) && taken.add(live)) {
                        offered.put(index, live);
                    }
                });
    }

    /** Offers what the components that were offered say that they have for the parts of their {@link Matching} values. */
    void offerCounterparts() {
        Rebuild trial = new Rebuild(items, source, known, classes);
        IdentityHashMap<Object, Object> counterparts = new IdentityHashMap<>();
        new TreeMap<>(offered).forEach((index, live) -> {
            Item item = items.get(index);
            for (int i = 0; i < item.names().size(); i++) {
                Entry entry = ClassLayout.ofObject(live).entryFor(item, i);
                Class<?> type = entry == null || entry.isField() ? Object.class : Slots.rawOf(entry.type());
                if (Matching.class.isAssignableFrom(type) && item.values()[i] instanceof Item.Ref ref) {
                    ((Matching) trial.restore(ref.index(), type)).match(live, counterparts::putIfAbsent);
                }
            }
        });
        for (int index = 0; index < items.size(); index++) {
            Assembly copy = trial.assemblies[index];
            if (copy != null && counterparts.containsKey(copy.object)) {
                offer(index, List.of(counterparts.get(copy.object)));
            }
        }
    }

    /** Finds or makes an item's object, so that any slot may refer to it. */
    void reserve(int index, Class<?> expected) {
        if (assemblies[index] == null) {
            open(index, null, expected, Object.class);
        }
    }

    <T> T restore(int index, Class<T> expected) {
        reserve(index, expected);
        Deque<Assembly> stack = new ArrayDeque<>(List.of(requireNonNull(assemblies[index])));
        while (!stack.isEmpty()) {
            Assembly top = stack.element();
            top.entered = true;
            if (top.finished) {
                stack.pop();
            } else if (top.isComplete()) {
                top.finish(deferred);
                taken.add(top.result());
            } else if (top.keepsNext(source == Source.HOME)) {
                top.skip();
            } else {
                advance(top, stack);
            }
        }
        Deferred.run(deferred.refills);
        return expected.cast(requireNonNull(assemblies[index]).result());
    }

    /** To be called once all objects are restored. */
    void restoreViews() {
        Deferred.run(deferred.views);
        Deferred.run(deferred.swaps);
    }

    /** Hands over the entries that methods take, parts before their owners. */
    void callSetters() {
        Deferred.run(deferred.setters);
    }

    private void advance(Assembly top, Deque<Assembly> stack) {
        if (!(top.nextValue() instanceof Item.Ref ref)) {
            top.accept(plainValue(top));
            return;
        }
        Assembly part = assemblies[ref.index()];
        part = part != null ? part : open(ref.index(), top.nextLive(items), top.nextSlot(), top.owner);
        if (part.entered && part.object != null) {
            top.onCycle |= part.onCycle || !part.finished;
            top.keepView(part, deferred);
            top.accept(part.object);
        } else if (stack.size() > ENTRIES_FOR_EACH_ITEM * (long) items.size()) {
            throw new IllegalArgumentException("its " + items.get(ref.index()).type() + " would have to hold itself");
        } else {
            stack.push(part);
        }
    }

    private @Nullable Object plainValue(Assembly owner) {
        Object value = owner.nextValue();
        if (value instanceof Item.Code code) {
            Object live = source == Source.HOME ? code.origin() : owner.nextLive(items);
            if (live == null || !NamedCode.matches(code, live)) {
                live = NamedCode.find(code, owner.nextSlot(), owner.owner, classes);
            }
            if (live == null) {
                throw new IllegalArgumentException(
                        "it holds a " + owner.nextSlot().getTypeName() + " from " + code.source()
                                + ", which is code, in a place where the simulation does not have that");
            }
            return live;
        }
        return value instanceof Item.Shared shared
                ? shared.value()
                : value instanceof Item.Entity || value instanceof Item.Home ? known.apply(value) : value;
    }

    private Assembly open(int index, @Nullable Object live, Type slot, Class<?> owner) {
        Item item = items.get(index);
        Object origin = source == Source.HOME ? item.origin() : null;
        Object reused = origin != null ? origin : offered.getOrDefault(index, fits(index, live, owner) ? live : null);
        Class<?> type = reused == null || (Holders.isHolder(reused.getClass()) && !isOfType(item, reused))
                ? classes.find(item, origin != null ? Object.class : slot)
                : ClassLayout.classOf(reused);
        Assembly assembly = new Assembly(item, type, slot, type.isInterface() ? null : reused, live, owner);
        Object former = origin != null ? origin : live;
        assembly.view = former != null && Holders.isUnchangingOf(item, former) ? former : null;
        assembly.begin(classes, source == Source.HEADER);
        if (assembly.object != null) {
            taken.add(assembly.object);
        }
        assemblies[index] = assembly;
        return assembly;
    }

    /** Whether the object is free to take the item. */
    private boolean fits(int index, @Nullable Object live, Class<?> owner) {
        Item item = items.get(index);
        return live != null
                && !taken.contains(live)
                && isOfType(item, live)
                && ClassLayout.ofObject(live).form() == Stored.Form.OBJECT
                && (!(live instanceof Numbered numbered)
                        || Long.valueOf(numbered.number()).equals(item.get("number")))
                && Holders.hasRoomFor(live, item)
                && !wouldChangeConstant(index, live, owner);
    }

    private boolean wouldChangeConstant(int index, Object live, Class<?> owner) {
        if (live instanceof BaseSystem || live instanceof Enum) {
            return false;
        }
        boolean constant = Constants.has(live.getClass(), live) || Constants.has(owner, live);
        return constant ? !Likeness.isAlike(items, index, live) : Likeness.isAnother(items, items.get(index), live);
    }

    /** A collection that cannot change goes by its interface, and so never is. */
    static boolean isOfType(Item item, Object live) {
        String name = live.getClass().getName();
        return item.type().equals(ClassLayout.ofObject(live).type())
                || item.type().equals(name)
                || item.type().equals(name + Holders.FILL_ONLY);
    }
}
