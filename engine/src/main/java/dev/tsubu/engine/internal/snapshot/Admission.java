package dev.tsubu.engine.internal.snapshot;

import com.artemis.BaseSystem;
import dev.tsubu.engine.internal.item.Item;
import dev.tsubu.engine.state.Stored;
import java.lang.reflect.Type;
import java.util.ArrayDeque;
import java.util.BitSet;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Checks, before a file is written, that a restore would be allowed to make every object in it. It goes in the same order. */
final class Admission {
    private final List<Item> items;
    private final BitSet roots = new BitSet();
    private final BitSet visited = new BitSet();
    private final Map<String, String> classesByKind = new HashMap<>();
    private final Deque<Visit> stack = new ArrayDeque<>();

    private record Visit(int index, Type slot, Object place) {}

    private Admission(List<Item> items) {
        this.items = items;
    }

    /** Throws, with the name of the field, for an object that is first met where no file may put one of its class. */
    static void check(Saved saved, List<Item> items) {
        Admission admission = new Admission(items);
        saved.roots().forEach(admission.roots::set);
        saved.roots().forEach(root -> admission.stack.add(new Visit(root, Object.class, "")));
        while (!admission.stack.isEmpty()) {
            admission.visit(admission.stack.pop());
        }
    }

    private void visit(Visit visit) {
        Item item = items.get(visit.index);
        if (item.origin() == null || visited.get(visit.index)) {
            return;
        }
        visited.set(visit.index);
        Class<?> type = ClassLayout.classOf(item.origin());
        checkName(type);
        // Another world's system cannot be made, but may be there.
        if (!roots.get(visit.index) && !Slots.admits(visit.slot, type) && !BaseSystem.class.isAssignableFrom(type)) {
            throw new IllegalStateException("A snapshot's file cannot hold the " + type.getTypeName() + " in "
                    + visit.place + ", which is declared to hold any "
                    + Slots.rawOf(visit.slot).getTypeName()
                    + "; declare it with a class or an interface of your own, or make it transient");
        }
        List<Entry> entries = ClassLayout.of(type).entries();
        for (int i = item.contents() instanceof Object[] values ? values.length - 1 : -1; i >= 0; i--) {
            if (item.values()[i] instanceof Item.Ref ref) {
                stack.push(
                        entries.isEmpty()
                                ? new Visit(ref.index(), Slots.ofPart(visit.slot, type, i), visit.place)
                                : new Visit(
                                        ref.index(), Slots.ofEntry(visit.slot, type, entries.get(i)), entries.get(i)));
            }
        }
    }

    private void checkName(Class<?> type) {
        Stored stored = type.getAnnotation(Stored.class);
        String other = stored == null ? null : classesByKind.putIfAbsent(ClassLayout.nameOf(type), type.getName());
        if (stored != null && other != null && !other.equals(type.getName())) {
            throw new IllegalStateException("A snapshot's file cannot hold both " + other + " and " + type.getName()
                    + ", which are stored as '" + stored.value() + "'; give each a name of its own");
        }
    }
}
