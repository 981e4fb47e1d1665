package dev.tsubu.engine.internal.compile;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.IdentityHashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** An expression with its inputs taken out. Like groups, and like fields, have equal ones, and so share all compiling. */
final class Outline {
    private final List<Node> nodes;
    private final List<Long> boundaries;
    private final IdentityHashMap<Node, Integer> places = new IdentityHashMap<>();
    private final Map<Object, Input> inputs = new LinkedHashMap<>();

    Outline(Expression expression) {
        nodes = Node.inOrder(expression.stores());
        boundaries = expression.boundaries();
        nodes.forEach(node -> places.put(node, places.size()));
    }

    /** Returns all that compiling depends on. */
    List<Object> key() {
        long[] serials = nodes.stream().mapToLong(node -> node.serial).toArray();
        List<Object> key = new ArrayList<>(4 * nodes.size());
        for (Node node : nodes) {
            key.add(node.op);
            key.add(
                    node.payload instanceof Node.Branch branch
                            ? Arrays.binarySearch(serials, branch.start())
                            : Objects.requireNonNullElse(payloadOf(node), node.op));
            for (Node argument : node.arguments) {
                key.add(places.get(argument));
            }
        }
        boundaries.forEach(mark -> key.add(Arrays.binarySearch(serials, mark)));
        return key;
    }

    /** Returns what was taken out by {@link #key} or {@link #stores}, by number. */
    Object[] inputs() {
        return inputs.keySet().toArray();
    }

    /** Writes the expression again, with an {@link Input} in the place of each. */
    List<Node> stores() {
        List<Node> copies = new ArrayList<>();
        for (Node node : nodes) {
            List<Node> arguments = node.arguments.stream()
                    .map(argument -> copies.get(requireNonNull(places.get(argument))))
                    .toList();
            copies.add(new Node(node.serial, node.op, payloadOf(node), arguments));
        }
        return copies.stream().filter(node -> node.op.isStore()).toList();
    }

    private @Nullable Object payloadOf(Node node) {
        if (node.payload instanceof Gather.Field field) {
            return withInput(field);
        } else if (node.payload instanceof Call call) {
            return call.withTables(this::withInput);
        }
        return node.op.isUniform() ? inputFor(requireNonNull(node.payload)) : node.payload;
    }

    private Gather.Field withInput(Gather.Field field) {
        return new Gather.Field(inputFor(field.table()), field.width(), field.offset());
    }

    private Input inputFor(Object source) {
        return inputs.computeIfAbsent(
                source,
                absent -> new Input(inputs.size(), source instanceof Node.Constant, source instanceof SharedTable));
    }
}
