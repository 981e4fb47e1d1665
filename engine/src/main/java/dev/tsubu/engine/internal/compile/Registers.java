package dev.tsubu.engine.internal.compile;

import static java.util.Objects.requireNonNull;

import java.util.Arrays;
import java.util.function.IntSupplier;

/** The values that one program gives to a listing. */
final class Registers {
    /** The bits of each value, then 0.0 and 1.0. */
    final int[] bits;

    private final Interpreter interpreter;
    private final Object[] inputs;
    private final IntSupplier[] settings;
    private boolean primed;

    Registers(Interpreter interpreter, Object[] inputs) {
        this.interpreter = interpreter;
        this.inputs = inputs;
        bits = new int[interpreter.size + 2];
        bits[interpreter.size + 1] = Float.floatToRawIntBits(1);
        settings = Arrays.stream(interpreter.settings).map(this::supplierOf).toArray(IntSupplier[]::new);
        for (Value constant : interpreter.constants) {
            bits[constant.index] = supplierOf(constant).getAsInt();
        }
    }

    /** Reads the settings anew, and recomputes what follows from them if any changed. */
    void readUniforms() {
        boolean changed = !primed;
        primed = false;
        for (int i = 0; i < settings.length; i++) {
            int register = interpreter.settings[i].index;
            int value = settings[i].getAsInt();
            changed |= bits[register] != value && interpreter.isDerivedFrom[i];
            bits[register] = value;
        }
        if (changed) {
            interpreter.derive(bits);
        }
        primed = true;
    }

    /** Returns the table that a look-up is in, as it is now. */
    float[] cellsOf(Gather.Field field) {
        return ((Gather.Cells) inputs[((Input) field.table()).number()]).get();
    }

    /** The constants that the compiler itself adds are not inputs. */
    private IntSupplier supplierOf(Value uniform) {
        return (IntSupplier)
                requireNonNull(uniform.payload instanceof Input input ? inputs[input.number()] : uniform.payload);
    }
}
