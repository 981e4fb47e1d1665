package dev.tsubu.engine.internal.compile;

import static java.util.Objects.requireNonNull;

import dev.tsubu.engine.column.Column;
import java.util.List;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A {@link Node} after equal ones were merged, with its place in a {@link Listing}. */
final class Value {
    final Op op;
    final List<Value> arguments;
    final @Nullable Object payload;
    final long serial;

    /** Whether it is the same for every row, and so is computed once a step. */
    final boolean uniform;

    /** Its number, and so its register in the interpreter. */
    final int index;

    /** The top-level conditional outside which nothing needs it. */
    Node.@Nullable Branch branch;

    Value(Op op, List<Value> arguments, @Nullable Object payload, long serial, int index) {
        this.op = op;
        this.arguments = arguments;
        this.payload = payload;
        this.serial = serial;
        this.index = index;
        this.uniform = op.type != Op.Type.NONE
                && !op.isLoad()
                && op != Op.ARGUMENT
                && arguments.stream().allMatch(a -> a.uniform);
    }

    /** Writes it again as a node, in the same place in the order, with other arguments. */
    Node copy(Function<Value, Node> argument) {
        // A gather finds its line numbers where the piece before it left them.
        return new Node(
                serial,
                op,
                payload,
                arguments.stream()
                        .map(op == Op.LOOK_UP ? argument.andThen(Node::taken) : argument)
                        .toList());
    }

    boolean isInColumn() {
        return payload instanceof Column || payload instanceof Shifted || payload instanceof Other;
    }

    Column column() {
        return payload instanceof Shifted place
                ? place.column()
                : payload instanceof Other other ? other.column() : (Column) requireNonNull(payload);
    }

    /** The columns that it reads or writes. */
    Stream<Column> columns() {
        return payload instanceof Other other && other.options() != null
                ? Stream.of(other.column(), other.options())
                : isInColumn() ? Stream.of(column()) : Stream.empty();
    }

    /** Which of {@link Scratch#shifts} a load or a store is moved by; the first is always zero. */
    int shift() {
        return payload instanceof Shifted place ? place.shift() : 0;
    }

    /** The distance of a shift, else 0. */
    int distance() {
        return payload instanceof Integer distance ? distance : 0;
    }

    /** Whether it hands a result out of its own conditional. */
    boolean closesBranch() {
        return branch != null && branch.equals(payload);
    }
}
