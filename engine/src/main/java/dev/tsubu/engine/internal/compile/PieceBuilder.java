package dev.tsubu.engine.internal.compile;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Lowers the values of one piece to instructions, adding the loads, spills and branches that they imply. */
final class PieceBuilder {
    private final Listing listing;
    private final Map<Value, Integer> scratchSlots;
    private final List<Instruction> code = new ArrayList<>();
    private final List<Port> ports = new ArrayList<>();

    /** Where each value is at this point of the code. */
    private Map<Value, Integer> positions = new HashMap<>();

    private enum Source {
        COLUMN,
        SCRATCH,
        REGISTER,
        ZERO_OR_ONE
    }

    private record Port(Source source, int index) {}

    PieceBuilder(Listing listing, Map<Value, Integer> scratchSlots) {
        this.listing = listing;
        this.scratchSlots = scratchSlots;
    }

    Piece build(List<Value> part, Structure.Walk walk) {
        List<Value> values = part.stream()
                .filter(value -> value.op != Op.LOOK_UP && value.op != Op.CALL)
                .toList();
        for (List<Value> run : Listing.byBranch(values)) {
            Node.Branch branch = run.get(0).branch;
            if (branch == null) {
                run.forEach(this::compute);
            } else {
                computeIf(listing.condition(branch), run);
            }
        }
        values.stream().filter(v -> v.branch == null).forEach(this::spill);
        return new Piece(
                Loop.of(new Structure(List.copyOf(code), walk)),
                ports.stream().mapToInt(Port::index).toArray(),
                part.stream()
                        .filter(value -> value.op == Op.LOOK_UP)
                        .map(this::gather)
                        .toArray(Gather[]::new),
                part.stream()
                        .filter(value -> value.op == Op.CALL)
                        .map(this::call)
                        .findFirst()
                        .orElse(null));
    }

    private Piece.WiredCall call(Value value) {
        return new Piece.WiredCall(
                (Call) requireNonNull(value.payload),
                value.arguments.stream()
                        .mapToInt(argument -> requireNonNull(scratchSlots.get(argument)))
                        .toArray());
    }

    private Gather gather(Value value) {
        return new Gather(
                (Gather.Field) requireNonNull(value.payload),
                requireNonNull(scratchSlots.get(value.arguments.get(0))),
                requireNonNull(scratchSlots.get(value)));
    }

    /** Results leave through scratch. As variables they would meet at the branch's end, where JDK 17 often boxes them. */
    private void computeIf(Value condition, List<Value> body) {
        body.stream()
                .filter(Value::closesBranch)
                .forEach(merge -> emit(Op.STORE_SCRATCH, scratchPort(merge), fetch(merge.arguments.get(2))));
        emit(Op.BRANCH, 0, fetch(condition));
        Map<Value, Integer> outside = new HashMap<>(positions);
        body.forEach(this::compute);
        body.forEach(this::spill);
        emit(Op.END_BRANCH, 0);
        positions = outside;
    }

    private int scratchPort(Value value) {
        return port(Source.SCRATCH, requireNonNull(scratchSlots.get(value)));
    }

    private void compute(Value value) {
        if (value.op == Op.ARGUMENT || value.op == Op.RESULT) {
            positions.put(value, fetch(value.arguments.get(value.arguments.size() - 1)));
            return;
        }
        Integer[] arguments = value.arguments.stream().map(this::fetch).toArray(Integer[]::new);
        if (value.payload instanceof Total total) {
            gather(total, arguments);
            return;
        }
        Op op = value.op == Op.MERGE ? Op.SELECT : value.op;
        int operand = op.type == Op.Type.NONE && value.payload != null ? arrayPort(value) : value.distance();
        positions.put(value, emit(new Instruction(op, List.of(arguments), operand, value.shift())));
    }

    private void gather(Total total, Integer[] arguments) {
        int before = emit(Op.LOAD_TOTAL, total.index());
        if (total.op() == Op.ADD_TO) {
            emit(Op.STORE_TOTAL, total.index(), emit(Op.ADD, 0, before, arguments[0]));
            return;
        }
        int keyIndex = total.index() + arguments.length - 1;
        int key = arguments[arguments.length - 1];
        int least = total.op() == Op.KEEP_LEAST ? before : emit(Op.LOAD_TOTAL, keyIndex);
        int lesser = emit(Op.LESS, 0, key, least);
        emit(Op.STORE_TOTAL, keyIndex, emit(Op.SELECT, 0, lesser, key, least));
        if (total.op() == Op.KEEP_NEAREST) {
            emit(Op.STORE_TOTAL, total.index(), emit(Op.SELECT, 0, lesser, arguments[0], before));
        }
    }

    private int fetch(Value value) {
        Integer position = positions.get(value);
        if (position == null) {
            position = load(value);
            positions.put(value, position);
        }
        return position;
    }

    private int load(Value value) {
        if (value.payload instanceof Other other && other.options() != null) {
            int options = port(Source.COLUMN, listing.columns.indexOf(other.options()));
            return emit(new Instruction(Op.CHOSEN, List.of(emit(Op.OTHER_INDEX, arrayPort(value))), options, 0));
        } else if (value.op.isLoad()) {
            return emit(new Instruction(value.op, List.of(), arrayPort(value), value.shift()));
        }
        if (value.uniform && value.op.type == Op.Type.INT) {
            return emit(Op.UNIFORM_INT, port(Source.REGISTER, value.index));
        }
        int carried = value.uniform
                ? emit(Op.UNIFORM_FLOAT, port(Source.REGISTER, value.index))
                : emit(Op.LOAD_SCRATCH, scratchPort(value));
        return switch (value.op.type) {
            case INT -> emit(Op.AS_INT, 0, carried);
            case MASK -> emit(Op.LESS, 0, zeroOrOne(0), carried);
            default -> carried;
        };
    }

    private void spill(Value value) {
        Integer slot = scratchSlots.get(value);
        if (slot != null) {
            int carried = switch (value.op.type) {
                case INT -> emit(Op.AS_FLOAT, 0, fetch(value));
                case MASK -> emit(Op.SELECT, 0, fetch(value), zeroOrOne(1), zeroOrOne(0));
                default -> fetch(value);
            };
            emit(Op.STORE_SCRATCH, port(Source.SCRATCH, slot), carried);
        }
    }

    /** {@link Registers} has 0.0 and 1.0 in the two registers after the listing's own. */
    private int zeroOrOne(int number) {
        return emit(Op.UNIFORM_FLOAT, port(Source.ZERO_OR_ONE, listing.values.size() + number));
    }

    private int arrayPort(Value value) {
        return value.payload instanceof Scratch.Slot slot
                ? port(Source.SCRATCH, slot.index())
                : port(Source.COLUMN, listing.columns.indexOf(value.column()));
    }

    private int port(Source source, int index) {
        Port port = new Port(source, index);
        if (!ports.contains(port)) {
            ports.add(port);
        }
        return ports.indexOf(port);
    }

    private int emit(Op op, int operand, Integer... arguments) {
        return emit(new Instruction(op, List.of(arguments), operand, 0));
    }

    private int emit(Instruction instruction) {
        code.add(instruction);
        return code.size() - 1;
    }
}
