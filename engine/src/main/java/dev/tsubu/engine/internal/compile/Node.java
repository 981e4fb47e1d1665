package dev.tsubu.engine.internal.compile;

import dev.tsubu.engine.column.Column;
import dev.tsubu.engine.column.IntColumn;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Set;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.IntSupplier;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** One immutable operation of an expression, as its author wrote it. */
public final class Node {
    private static final AtomicLong SERIALS = new AtomicLong();

    final Op op;
    final List<Node> arguments;
    final @Nullable Object payload;

    /** Rises in the order of writing, which is both a valid order to compute in and the one that keeps systems apart. */
    final long serial;

    record Constant(int bits) implements IntSupplier {
        @Override
        public int getAsInt() {
            return bits;
        }
    }

    /** Names the merges of one conditional, whose body was written after the serial {@code start}. */
    record Branch(long start) {}

    private Node(Op op, @Nullable Object payload, Node... arguments) {
        this(mark(), op, payload, List.of(arguments));
    }

    /** Makes a node that takes the place of another in the order of writing. */
    Node(long serial, Op op, @Nullable Object payload, List<Node> arguments) {
        this.serial = serial;
        this.op = op;
        this.payload = payload;
        this.arguments = arguments;
    }

    public static Node of(Op op, Node... arguments) {
        return new Node(op, null, arguments);
    }

    public static Node constant(float value) {
        return uniform(Op.UNIFORM_FLOAT, new Constant(Float.floatToRawIntBits(value)));
    }

    public static Node constantBits(int bits) {
        return uniform(Op.UNIFORM_INT, new Constant(bits));
    }

    public static Node uniform(Op op, IntSupplier bits) {
        return new Node(op, bits);
    }

    public static Node load(Column column) {
        return loadAt(mark(), column);
    }

    public static Node load(Shifted place) {
        return loadAt(mark(), place);
    }

    public static Node load(Other place) {
        return new Node(
                place.options() != null
                        ? Op.CHOSEN
                        : place.column() instanceof IntColumn ? Op.OTHER_INT : Op.OTHER_FLOAT,
                place);
    }

    /** Loads from a column or a scratch slot. */
    static Node loadAt(long serial, Object place) {
        Op op = place instanceof IntColumn
                ? Op.LOAD_INT
                : place instanceof Scratch.Slot ? Op.LOAD_SCRATCH : Op.LOAD_FLOAT;
        return new Node(serial, op, place, List.of());
    }

    /** Stores to a column or a scratch slot, after everything else. */
    static Node store(Object place, Node value) {
        if (place instanceof Total total) {
            List<Node> arguments = total.key() == null ? List.of(value) : List.of(value, total.key());
            return new Node(Long.MAX_VALUE, total.op(), new Total(total.index(), total.op(), null), arguments);
        }
        // A load is made where it is first used, so one that is stored as it is must be taken before any store.
        Node taken = value.taken();
        Op op = place instanceof IntColumn
                ? Op.STORE_INT
                : place instanceof Scratch.Slot ? Op.STORE_SCRATCH : Op.STORE_FLOAT;
        return new Node(Long.MAX_VALUE, op, place, List.of(taken));
    }

    /** Returns the same value, as the result of an operation if it is a load. */
    Node taken() {
        return !op.isLoad()
                ? this
                : op.type == Op.Type.INT ? of(Op.AS_INT, asFloat()) : of(Op.AS_FLOAT, of(Op.AS_INT, this));
    }

    public static Node lookUp(Gather.Field field, Node line) {
        return new Node(Op.LOOK_UP, field, line);
    }

    public static Node shift(Op op, Node value, int distance) {
        return new Node(op, distance, value);
    }

    /** Chooses between pairs of values, floats or ints, for a conditional whose body began at the mark {@code start}. */
    public static List<Node> merge(long start, Node condition, List<Node> then, List<Node> otherwise) {
        // The merges are all written before anything that uses one, since they are computed together.
        List<Node> merges = IntStream.range(0, then.size())
                .mapToObj(i -> new Node(
                        Op.MERGE,
                        new Branch(start),
                        condition,
                        then.get(i).asFloat(),
                        otherwise.get(i).asFloat()))
                .toList();
        return IntStream.range(0, then.size())
                .mapToObj(i -> then.get(i).op.type == Op.Type.INT ? of(Op.AS_INT, merges.get(i)) : merges.get(i))
                .toList();
    }

    /** Returns it as a float that an array can hold, whatever its type. */
    Node packed() {
        return op.type == Op.Type.MASK ? of(Op.SELECT, this, constant(1), constant(0)) : asFloat();
    }

    /** Returns what was {@link #packed} and has been loaded again, in this one's place in the order. */
    Node unpacked(Node loaded) {
        return switch (op.type) {
            case INT -> new Node(serial, Op.AS_INT, null, List.of(loaded));
            case MASK -> new Node(serial, Op.LESS, null, List.of(constant(0), loaded));
            default -> loaded;
        };
    }

    private Node asFloat() {
        return op.type == Op.Type.INT ? of(Op.AS_FLOAT, this) : this;
    }

    /** Returns what the stores need, in the order of writing. Where a rewrite has upset that, arguments still come first. */
    static List<Node> inOrder(List<Node> stores) {
        Set<Node> waiting = Collections.newSetFromMap(new IdentityHashMap<>(256));
        List<Node> needed = new ArrayList<>(stores);
        waiting.addAll(stores);
        for (int i = 0; i < needed.size(); i++) {
            for (Node argument : needed.get(i).arguments) {
                if (waiting.add(argument)) {
                    needed.add(argument);
                }
            }
        }
        needed.sort(Comparator.comparingLong(node -> node.serial));
        List<Node> ordered = new ArrayList<>(needed.size());
        needed.forEach(node -> node.place(waiting, ordered));
        return ordered;
    }

    private void place(Set<Node> waiting, List<Node> ordered) {
        if (waiting.remove(this)) {
            arguments.forEach(argument -> argument.place(waiting, ordered));
            ordered.add(this);
        }
    }

    /** Returns a serial between those of all nodes written so far and all that follow. */
    public static long mark() {
        return SERIALS.incrementAndGet();
    }

    /** If it is a product that has this factor, returns the other one. */
    public @Nullable Node cofactorOf(Node factor) {
        int place = op == Op.MUL ? arguments.indexOf(factor) : -1;
        return place < 0 ? null : arguments.get(1 - place);
    }

    /** The distance of a shift, else 0. */
    int distance() {
        return payload instanceof Integer distance ? distance : 0;
    }

    /** Whether this is the value that the column held when the pass began. */
    public boolean isLoadOf(Object place) {
        return op.isLoad() && place.equals(payload);
    }
}
