package dev.tsubu.engine.internal.compile;

import static java.util.Objects.requireNonNull;

import dev.tsubu.engine.column.Column;
import java.util.Arrays;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;

/** Evaluates a listing an operation at a time: its uniforms for every back end, and its rows for the reference. */
final class Interpreter {
    final int size;

    // The uniforms that a program supplies, once and for each run.
    final Value[] constants;
    final Value[] settings;

    /** For each setting, whether other uniforms follow from it. */
    final boolean[] isDerivedFrom;

    private final Value[] derived;
    private final Value[] varying;
    private final List<Column> columns;

    Interpreter(Listing listing) {
        List<Value> values = listing.values;
        size = values.size();
        constants =
                values.stream().filter(v -> v.op.isUniform() && !isSetting(v)).toArray(Value[]::new);
        settings = values.stream().filter(Interpreter::isSetting).toArray(Value[]::new);
        derived = values.stream().filter(v -> v.uniform && !v.op.isUniform()).toArray(Value[]::new);
        varying = values.stream().filter(v -> !v.uniform).toArray(Value[]::new);
        Set<Value> arguments =
                Arrays.stream(derived).flatMap(v -> v.arguments.stream()).collect(Collectors.toSet());
        isDerivedFrom = new boolean[settings.length];
        for (int i = 0; i < settings.length; i++) {
            isDerivedFrom[i] = arguments.contains(settings[i]);
        }
        columns = listing.columns;
    }

    /** Computes the uniforms that follow from others. */
    void derive(int[] bits) {
        for (Value value : derived) {
            bits[value.index] = apply(value, bits);
        }
    }

    /** Runs one row, on one thread at a time. It is given the other that it visits, if any, and its place in the block. */
    void run(Object[] arrays, Registers registers, int row, int other, int inBlock, Scratch scratch) {
        int[] bits = registers.bits;
        for (Value value : varying) {
            Object array = value.isInColumn() ? arrays[columns.indexOf(value.column())] : scratch.arrayOf(value);
            int at = value.op.readsOther() ? other : value.isInColumn() ? row + scratch.shifts[value.shift()] : inBlock;
            switch (value.op) {
                case LOAD_FLOAT, OTHER_FLOAT -> bits[value.index] = Float.floatToRawIntBits(((float[]) array)[at]);
                case LOAD_INT, OTHER_INT -> bits[value.index] = ((int[]) array)[at];
                case CHOSEN -> {
                    Object options = arrays[columns.indexOf(((Other) requireNonNull(value.payload)).options())];
                    bits[value.index] = Float.floatToRawIntBits(((float[][]) options)[((int[]) array)[at]][row]);
                }
                case STORE_FLOAT, STORE_SCRATCH ->
                    ((float[]) array)[at] = Float.intBitsToFloat(argument(value, 0, bits));
                case STORE_INT -> ((int[]) array)[at] = argument(value, 0, bits);
                case ADD_TO, KEEP_LEAST, KEEP_NEAREST -> gather(value, bits, (float[]) array);
                case CALL -> call(value, registers, scratch);
                case LOOK_UP -> {
                    Gather.Field field = (Gather.Field) requireNonNull(value.payload);
                    bits[value.index] =
                            Float.floatToRawIntBits(field.at(registers.cellsOf(field), argument(value, 0, bits)));
                }
                default -> bits[value.index] = apply(value, bits);
            }
        }
    }

    private static void call(Value value, Registers registers, Scratch scratch) {
        int[] bits = registers.bits;
        if (argument(value, 0, bits) != 0) {
            ScriptKernel kernel = ((Call) requireNonNull(value.payload)).kernel(registers, scratch);
            Arrays.setAll(kernel.arguments, i -> new float[] {Float.intBitsToFloat(argument(value, i + 1, bits))});
            kernel.row = 0;
            kernel.run();
            for (int i = 0; i < kernel.arguments.length; i++) {
                bits[value.arguments.get(i + 1).index] = Float.floatToRawIntBits(kernel.arguments[i][0]);
            }
        }
    }

    private static void gather(Value value, int[] bits, float[] totals) {
        int last = value.arguments.size() - 1;
        int at = ((Total) requireNonNull(value.payload)).index() * Vectors.MAX_WIDTH;
        float term = Float.intBitsToFloat(argument(value, 0, bits));
        float key = Float.intBitsToFloat(argument(value, last, bits));
        if (value.op == Op.ADD_TO) {
            totals[at] += term;
        } else if (key < totals[at + last * Vectors.MAX_WIDTH]) {
            totals[at + last * Vectors.MAX_WIDTH] = key;
            totals[at] = term;
        }
    }

    private static boolean isSetting(Value value) {
        return value.payload instanceof Input input
                ? !input.constant()
                : value.op.isUniform() && !(value.payload instanceof Node.Constant);
    }

    private static int apply(Value value, int[] bits) {
        int count = value.arguments.size();
        return value.op.apply(
                argument(value, 0, bits),
                count > 1 ? argument(value, 1, bits) : value.distance(),
                count > 2 ? argument(value, 2, bits) : 0);
    }

    private static int argument(Value value, int position, int[] bits) {
        return bits[value.arguments.get(position).index];
    }
}
