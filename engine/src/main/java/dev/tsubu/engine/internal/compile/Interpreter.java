package dev.tsubu.engine.internal.compile;

import static java.util.Objects.requireNonNull;

import dev.tsubu.engine.column.Column;
import java.util.List;
import java.util.function.IntSupplier;

/** Evaluates a listing an operation at a time: its uniforms for every back end, and its rows for the reference. */
final class Interpreter {
    /** The bits of each value, then 0.0 and 1.0. */
    final int[] registers;

    private final IntSupplier[] inputs;
    private final int[] inputRegisters;
    private final Value[] derived;
    private final Value[] varying;
    private final List<Column> columns;
    private boolean primed;

    Interpreter(Listing listing) {
        List<Value> values = listing.values;
        registers = new int[values.size() + 2];
        registers[values.size() + 1] = Float.floatToRawIntBits(1);
        inputs = values.stream()
                .filter(v -> v.op.isUniform())
                .map(v -> v.payload)
                .toArray(IntSupplier[]::new);
        inputRegisters = values.stream()
                .filter(v -> v.op.isUniform())
                .mapToInt(v -> v.index)
                .toArray();
        derived = values.stream().filter(v -> v.uniform && !v.op.isUniform()).toArray(Value[]::new);
        varying = values.stream().filter(v -> !v.uniform).toArray(Value[]::new);
        columns = listing.columns;
    }

    /** Reads the settings anew, and recomputes what follows from them if any changed. */
    void readUniforms() {
        boolean changed = !primed;
        primed = false;
        for (int i = 0; i < inputs.length; i++) {
            int bits = inputs[i].getAsInt();
            changed |= registers[inputRegisters[i]] != bits;
            registers[inputRegisters[i]] = bits;
        }
        if (changed) {
            for (Value value : derived) {
                registers[value.index] = apply(value);
            }
        }
        primed = true;
    }

    /** Runs the rows of one block, on one thread at a time. */
    void run(Object[] arrays, Scratch scratch, int from, int to) {
        for (int row = from; row < to; row++) {
            for (Value value : varying) {
                Object array = value.isInColumn() ? arrays[columns.indexOf(value.column())] : scratch.flags();
                int at = row + scratch.shifts[value.shift()];
                switch (value.op) {
                    case LOAD_FLOAT -> registers[value.index] = Float.floatToRawIntBits(((float[]) array)[at]);
                    case LOAD_INT -> registers[value.index] = ((int[]) array)[at];
                    case STORE_FLOAT -> ((float[]) array)[at] = Float.intBitsToFloat(argument(value, 0));
                    case STORE_INT -> ((int[]) array)[at] = argument(value, 0);
                    case STORE_SCRATCH -> scratch.flags()[row - from] = Float.intBitsToFloat(argument(value, 0));
                    case LOOK_UP -> {
                        Gather.Field field = (Gather.Field) requireNonNull(value.payload);
                        registers[value.index] =
                                Float.floatToRawIntBits(field.at(field.cells().get(), argument(value, 0)));
                    }
                    default -> registers[value.index] = apply(value);
                }
            }
        }
    }

    private int apply(Value value) {
        int count = value.arguments.size();
        return value.op.apply(
                argument(value, 0),
                count > 1 ? argument(value, 1) : value.distance(),
                count > 2 ? argument(value, 2) : 0);
    }

    private int argument(Value value, int position) {
        return registers[value.arguments.get(position).index];
    }
}
