package dev.tsubu.engine.internal.compile;

import static java.util.Objects.requireNonNull;

import dev.tsubu.engine.column.Column;
import dev.tsubu.engine.spi.DeviceRows;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Locale;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * Writes a listing as the function of a compute shader. Every value is an int of its bits, so that choosing between two
 * cannot flush or change one, and all arithmetic is precise, since rounding by adding and subtracting must not be folded.
 */
final class GlslWriter {
    /** The arguments before the uniforms: the mark for a row that dies. */
    private static final int FIRST_UNIFORM = 1;

    final String source;
    final Interpreter interpreter;

    /** The listing's own columns, and then the marks if it kills. */
    final List<Column> columns;

    private final Listing listing;

    private final List<Value> uniforms;
    private final List<Gather.Field> tables;
    private final StringBuilder text = new StringBuilder();

    GlslWriter(Listing listing) {
        this.listing = listing;
        interpreter = new Interpreter(listing);
        uniforms = listing.values.stream()
                .filter(value -> !value.uniform)
                .flatMap(value -> value.arguments.stream())
                .filter(value -> value.uniform)
                .distinct()
                .toList();
        tables = listing.values.stream()
                .flatMap(value -> value.payload instanceof Call call
                        ? call.tables().stream()
                        : value.payload instanceof Gather.Field field ? Stream.of(field) : Stream.empty())
                .filter(table -> !((Input) table.table()).shared())
                .toList();
        columns = Stream.concat(listing.columns.stream(), Stream.of(DeviceRows.DEATH))
                .toList();
        // A loop over others is written as one turn. Its search defines the loads and the totals, and calls it.
        boolean overOthers = listing.isOverOthers();
        line(overOthers ? "void visit(int row, int other) {" : "void run(int row) {");
        IntStream.range(0, uniforms.size())
                .forEach(i -> line("int %s = ARGUMENT(%d);", name(uniforms.get(i)), FIRST_UNIFORM + i));
        listing.values.stream()
                .filter(value -> value.op.isLoad())
                .forEach(value -> line(
                        overOthers ? "int %s = LOAD%d;" : "int %s = CELL(%d);",
                        name(value),
                        columns.indexOf(value.column())));
        writeBody(listing.loopBody());
        source = text.append("}\n").toString();
    }

    /** Reads the settings and the tables anew. Each table has its start and its length after the uniforms. */
    int[] arguments(int mark, Registers registers) {
        registers.readUniforms();
        int next = FIRST_UNIFORM + uniforms.size() + 2 * tables.size();
        IdentityHashMap<float[], Integer> starts = new IdentityHashMap<>();
        for (Gather.Field table : tables) {
            next += starts.putIfAbsent(registers.cellsOf(table), next) == null ? registers.cellsOf(table).length : 0;
        }
        int[] arguments = new int[next];
        arguments[0] = mark;
        int at = FIRST_UNIFORM;
        for (Value uniform : uniforms) {
            arguments[at++] = registers.bits[uniform.index];
        }
        for (Gather.Field table : tables) {
            arguments[at++] = requireNonNull(starts.get(registers.cellsOf(table)));
            arguments[at++] = registers.cellsOf(table).length / table.width();
        }
        starts.forEach((cells, start) -> IntStream.range(0, cells.length)
                .forEach(i -> arguments[start + i] = Float.floatToRawIntBits(cells[i])));
        return arguments;
    }

    private void writeBody(List<Value> body) {
        for (List<Value> run : Listing.byBranch(body)) {
            Node.Branch branch = run.get(0).branch;
            if (branch == null) {
                run.forEach(this::compute);
                continue;
            }
            run.stream()
                    .filter(Value::closesBranch)
                    .forEach(merge -> line("int %s = %s;", name(merge), name(merge.arguments.get(2))));
            line("if (%s != 0) {", name(listing.condition(branch)));
            run.forEach(this::compute);
            line("}");
        }
    }

    private void compute(Value value) {
        Object[] of = value.arguments.stream().map(GlslWriter::name).toArray();
        if (value.closesBranch()) {
            line("%s = %s;", name(value), of[1]);
        } else if (value.payload instanceof Call call) {
            call(value, call);
        } else if (value.payload instanceof Scratch.Slot slot && !slot.equals(Scratch.FLAGS)) {
            line("%s", SharedTables.store(slot, (String) of[0], columns.size() - 1));
        } else if (value.payload instanceof Gather.Field table && !tables.contains(table)) {
            line("int %s = %s;", name(value), SharedTables.lookUp(table, (String) of[0]));
        } else if (value.payload instanceof Total total && value.op == Op.ADD_TO) {
            line("total[%d] += intBitsToFloat(%s);", total.index(), of[0]);
        } else if (value.payload instanceof Total total) {
            line(
                    "if (intBitsToFloat(%s) < total[%d]) { total[%2$d] = intBitsToFloat(%1$s); total[%d] = intBitsToFloat(%s); }",
                    of[of.length - 1], total.index() + of.length - 1, total.index(), of[0]);
        } else if (value.op == Op.STORE_SCRATCH) {
            line("if (%s != 0 && CELL(%2$d) == 0) CELL(%2$d) = ARGUMENT(0);", of[0], columns.size() - 1);
        } else if (value.op.isStore()) {
            line("CELL(%d) = %s;", columns.indexOf(value.column()), of[0]);
        } else if (value.payload instanceof Gather.Field table) {
            int place = placeOf(table);
            line(
                    "int %s = uint(%s) < uint(ARGUMENT(%d)) ? ARGUMENT(ARGUMENT(%d) + %2$s * %d + %d) : 0;",
                    name(value), of[0], place + 1, place, table.width(), table.offset());
        } else {
            line("%s", definition(name(value), value.op, value.distance(), of));
        }
    }

    /** The argument that has the start of a table. The next has its length. */
    private int placeOf(Gather.Field table) {
        return FIRST_UNIFORM + uniforms.size() + 2 * tables.indexOf(table);
    }

    private void call(Value value, Call call) {
        ScriptShader shader = new ScriptShader(call.script(), "call" + value.index);
        text.insert(0, shader.definitions());
        line("if (%s != 0) {", name(value.arguments.get(0)));
        text.append(shader.call(
                value.arguments.stream().skip(1).map(GlslWriter::name).toList(),
                call.tables().stream()
                        .map(table -> "ARGUMENT(" + placeOf(table) + ")")
                        .toList()));
        line("}");
    }

    /** Returns the statement that gives a name to the result of an operation on those with these names. */
    static String definition(String name, Op op, int distance, Object[] of) {
        String expression =
                String.format(Locale.ROOT, pattern(op, distance), of).replace("F(", "intBitsToFloat(");
        return op.type == Op.Type.FLOAT && expression.contains("intBitsToFloat")
                ? String.format(
                        Locale.ROOT, "precise float f%s = %s; int %1$s = floatBitsToInt(f%1$s);", name, expression)
                : "int " + name + " = " + expression + ";";
    }

    private static String pattern(Op op, int distance) {
        return switch (op) {
            case ADD -> "F(%s) + F(%s)";
            case SUB -> "F(%s) - F(%s)";
            case MUL -> "F(%s) * F(%s)";
            case DIV -> "F(%s) / F(%s)";
            case NEG -> "%s ^ (1 << 31)";
            case ABS -> "%s & 0x7fffffff";
            case SQRT -> "sqrt(F(%s))";
            case SELECT, MERGE -> "%s != 0 ? %s : %s";
            case LESS -> "F(%s) < F(%s) ? " + Op.TRUE + " : 0";
            case LESS_OR_EQUAL -> "F(%s) <= F(%s) ? " + Op.TRUE + " : 0";
            case EQUAL -> "F(%s) == F(%s) ? " + Op.TRUE + " : 0";
            case BOTH, INT_AND -> "%s & %s";
            case EITHER -> "%s | %s";
            case NOT -> "%s ^ " + Op.TRUE;
            case INT_ADD -> "%s + %s";
            case INT_MUL -> "%s * %s";
            case INT_XOR -> "%s ^ %s";
            case SHIFT_LEFT -> "%s << " + (distance & 31);
            case SHIFT_RIGHT -> "int(uint(%s) >> " + (distance & 31) + ")";
            case AS_INT, AS_FLOAT, ARGUMENT -> "%s";
            case RESULT -> "%2$s";
            default -> throw new AssertionError(op);
        };
    }

    private static String name(Value value) {
        return "v" + value.index;
    }

    @SuppressWarnings("AnnotateFormatMethod")
    private void line(String format, Object... arguments) {
        text.append(String.format(Locale.ROOT, format, arguments)).append('\n');
    }
}
