package dev.tsubu.engine.internal.compile;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/**
 * Splits a listing that has conditionals in two. The common part runs on every row as if no condition held, and lists
 * the vectors in which one does; the rare part then corrects those. So the loop that streams through memory stays
 * short, and has no branch to mispredict.
 */
final class Speculation {
    /** The stores of the common part, the last of which lists the vectors to correct. */
    final List<Node> common = new ArrayList<>();

    /** The stores of the rare part. */
    final List<Node> rare = new ArrayList<>();

    private final List<Value> values;

    /** Each value as the common part computes it, unless only a conditional needs it. */
    private final Map<Value, Node> assumed = new HashMap<>();

    /** The values that are in a conditional or depend on one. */
    private final Set<Value> uncertain = new HashSet<>();

    /** Where the common part leaves a value. */
    private final Map<Node, Object> storedIn = new HashMap<>();

    private final Set<Object> overwritten = new HashSet<>();
    private int slots;

    Speculation(Listing listing) {
        values = listing.values;
        slots = Deposit.resultSlots(listing);
        values.forEach(this::assume);
        correct();
        Node anyCondition = values.stream()
                .filter(Value::closesBranch)
                .map(merge -> assumed(merge.arguments.get(0)))
                .distinct()
                // Each is taken in as soon as it is known, or all would have to be kept until the end.
                .reduce((first, second) ->
                        new Node(Math.max(first.serial, second.serial), Op.EITHER, null, List.of(first, second)))
                .orElseThrow();
        common.add(Node.of(Op.LIST_IF, anyCondition));
    }

    /** The scratch slots that carry values from one part to the other, those of the results included. */
    int slots() {
        return slots;
    }

    private void assume(Value value) {
        if (value.branch != null
                || value.op == Op.ARGUMENT
                || value.arguments.stream().anyMatch(uncertain::contains)) {
            uncertain.add(value);
        }
        if (value.closesBranch()) {
            assumed.put(value, assumed(value.arguments.get(2)));
        } else if (value.op.type == Op.Type.NONE) {
            Object place = requireNonNull(value.payload);
            Node stored = assumed(value.arguments.get(0));
            if (!stored.isLoadOf(place)) {
                common.add(Node.store(place, stored));
                storedIn.put(stored, place);
                overwritten.add(place);
            }
        } else if (value.branch == null) {
            assumed.put(value, value.copy(this::assumed));
        }
    }

    /** Rebuilds what is uncertain. It reads or recomputes the certain values that it can, and has the rest spilled. */
    private void correct() {
        Map<Value, Node> exact = new HashMap<>();
        for (Value value : values) {
            if (uncertain.contains(value)) {
                Node node = value.copy(argument -> exact.computeIfAbsent(argument, this::spill));
                exact.put(value, node);
                if (value.op.type == Op.Type.NONE) {
                    rare.add(Node.store(requireNonNull(value.payload), node.arguments.get(0)));
                }
            } else if (value.op.type != Op.Type.NONE) {
                Object place = storedIn.get(assumed(value));
                if (place != null && !value.uniform) {
                    exact.put(value, Node.loadAt(value.serial, place));
                } else if (value.op.isLoad()
                        ? !overwritten.contains(value.payload)
                        : exact.keySet().containsAll(value.arguments)) {
                    exact.put(value, value.copy(argument -> requireNonNull(exact.get(argument))));
                }
            }
        }
    }

    private Node spill(Value value) {
        Scratch.Slot slot = new Scratch.Slot(slots++);
        Node node = assumed(value);
        common.add(Node.store(slot, node.packed()));
        return node.unpacked(Node.loadAt(value.serial, slot));
    }

    private Node assumed(Value value) {
        return requireNonNull(assumed.get(value));
    }
}
