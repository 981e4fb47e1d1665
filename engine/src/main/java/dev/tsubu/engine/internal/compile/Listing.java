package dev.tsubu.engine.internal.compile;

import static java.util.Objects.requireNonNull;

import dev.tsubu.engine.column.Column;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** An expression in the order that it runs: without repeats or unused parts, and with the stores last. */
final class Listing {
    /** Every value, each after its arguments. */
    final List<Value> values = new ArrayList<>();

    /** The columns that it, or the listing that it is a part of, loads or stores. */
    final List<Column> columns;

    private final Map<Key, Value> distinct = new HashMap<>();
    private final Map<Node, Value> ofNode = new HashMap<>();
    private final Map<Node.Branch, Value> conditions = new HashMap<>();

    private record Key(
            Op op, List<Value> arguments, @Nullable Object payload) {}

    Listing(List<Node> stores) {
        this(stores, List.of());
    }

    /** Makes one whose columns begin with these, so that it can share another's arrays. */
    Listing(List<Node> stores, List<Column> known) {
        for (Node node : Node.inOrder(stores)) {
            List<Value> arguments = node.arguments.stream().map(this::valueOf).toList();
            Object identity = node.op == Op.ARGUMENT ? node : node.payload;
            ofNode.put(node, distinct.computeIfAbsent(new Key(node.op, arguments, identity), key -> {
                values.add(new Value(node.op, arguments, node.payload, node.serial, values.size()));
                return values.get(values.size() - 1);
            }));
        }
        assignBranches();
        columns = Stream.concat(known.stream(), values.stream().flatMap(Value::columns))
                .distinct()
                .toList();
    }

    /** For a listing that runs only where some condition holds: if it has just one, testing that again is of no use. */
    Listing withoutLoneBranch() {
        if (conditions.size() == 1) {
            values.forEach(value -> value.branch = null);
        }
        return this;
    }

    /** Whether it is the body of a loop over others. */
    boolean isOverOthers() {
        return values.stream().anyMatch(value -> value.op.isTotal());
    }

    /** The mask that decides whether a conditional runs. */
    Value condition(Node.Branch branch) {
        return requireNonNull(conditions.get(branch));
    }

    /** The values that differ by row, loads aside, with each conditional's body gathered just before its merges. */
    List<Value> loopBody() {
        List<Value> body = new ArrayList<>();
        Map<Node.Branch, List<Value>> waiting = new HashMap<>();
        Map<Node.Branch, Value> last = new HashMap<>();
        values.stream().filter(v -> v.branch != null).forEach(v -> last.put(v.branch, v));
        for (Value value : values) {
            if (value.branch != null) {
                List<Value> members = waiting.computeIfAbsent(value.branch, b -> new ArrayList<>());
                members.add(value);
                if (value.equals(last.get(value.branch))) {
                    body.addAll(members);
                }
            } else if (!value.uniform && !value.op.isLoad()) {
                body.add(value);
            }
        }
        return body;
    }

    /** Divides values into the longest runs that are all in one conditional, or all in none. */
    static List<List<Value>> byBranch(List<Value> body) {
        List<List<Value>> runs = new ArrayList<>();
        for (int i = 0; i < body.size(); i++) {
            if (i == 0 || !Objects.equals(body.get(i).branch, body.get(i - 1).branch)) {
                runs.add(new ArrayList<>());
            }
            runs.get(runs.size() - 1).add(body.get(i));
        }
        return runs;
    }

    Value valueOf(Node node) {
        return requireNonNull(ofNode.get(node));
    }

    /** Walks from users to their arguments, keeping a value in a conditional while all its users are in that one. */
    private void assignBranches() {
        boolean[] used = new boolean[values.size()];
        for (int i = values.size() - 1; i >= 0; i--) {
            Value value = values.get(i);
            if (value.uniform
                    || value.op.isLoad()
                    || value.op == Op.LOOK_UP
                    || (value.branch != null && value.serial < value.branch.start())) {
                value.branch = null;
            }
            if (value.branch == null && !value.uniform && value.payload instanceof Node.Branch own) {
                value.branch = own;
                conditions.put(own, value.arguments.get(0));
            }
            for (int a = 0; a < value.arguments.size(); a++) {
                Value argument = value.arguments.get(a);
                // A call reads its condition in every listed vector, even those that skip the conditional.
                boolean outside = value.closesBranch() ? a != 1 : value.op == Op.CALL && a == 0;
                Node.Branch wanted = outside ? null : value.branch;
                argument.branch = !used[argument.index] || Objects.equals(argument.branch, wanted) ? wanted : null;
                used[argument.index] = true;
            }
        }
    }
}
