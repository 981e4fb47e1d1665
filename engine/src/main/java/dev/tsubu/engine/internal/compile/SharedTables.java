package dev.tsubu.engine.internal.compile;

import dev.tsubu.engine.spi.DeviceBuffer;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;

/** The shared tables of one program: it readies them for a run, makes the deposits, and shows them to a shader. */
final class SharedTables {
    private final Object[] inputs;

    /** The table of each deposit. */
    private final List<SharedTable> targets;

    private final List<SharedTable> all;

    SharedTables(Object[] inputs, List<Deposit> deposits) {
        this.inputs = inputs;
        targets = deposits.stream().map(Deposit::table).toList();
        all = Stream.concat(
                        Arrays.stream(inputs)
                                .filter(SharedTable.class::isInstance)
                                .map(SharedTable.class::cast),
                        targets.stream())
                .distinct()
                .toList();
    }

    void prepareForCpu() {
        for (int i = 0; i < all.size(); i++) {
            all.get(i).prepareForCpu();
        }
    }

    /** Makes the deposits of the block that was just run. */
    void deposit(Scratch scratch, int rows) {
        for (int i = 0; i < targets.size(); i++) {
            int slot = Deposit.slot(i);
            targets.get(i).deposit(scratch.slots[slot], scratch.slots[slot + 1], rows, scratch.worker);
        }
    }

    /** Returns a target that gives each shader these tables too, after any buffers of its own. */
    ShaderTarget around(ShaderTarget rows) {
        if (all.isEmpty()) {
            return rows;
        }
        return (glsl, columns, shared, arguments, from, to, kills) -> {
            if (shared.size() + all.size() > DeviceBuffer.MOST_SHARED) {
                throw new IllegalStateException("On a device the formulas of one group can use at most "
                        + (DeviceBuffer.MOST_SHARED - shared.size()) + " grids, and these use " + all.size()
                        + "; make some of them channels of one grid");
            }
            List<DeviceBuffer> buffers = Stream.concat(
                            shared.stream(), all.stream().map(table -> table.prepareForDevice(targets.contains(table))))
                    .toList();
            rows.run(functions(shared.size()) + glsl, columns, buffers, arguments, from, to, kills);
        };
    }

    private String functions(int firstBuffer) {
        StringBuilder text = new StringBuilder();
        for (int i = 0; i < inputs.length; i++) {
            if (inputs[i] instanceof SharedTable table) {
                text.append(lookUpFunction(i, firstBuffer + all.indexOf(table), table));
            }
        }
        for (int i = 0; i < targets.size(); i++) {
            SharedTable table = targets.get(i);
            text.append(depositFunction(Deposit.slot(i), firstBuffer + all.indexOf(table), table));
        }
        return text.toString();
    }

    private static String lookUpFunction(int input, int buffer, SharedTable table) {
        return "int table" + input + "(int at) { return uint(at) < " + table.size() + "u ? SHARED" + buffer
                + "[at] : 0; }\n";
    }

    /** GLSL has no 64-bit atomics, so the carry out of the low half is added to the high one. NaN fails the first test. */
    private static String depositFunction(int slot, int buffer, SharedTable table) {
        return String.format(
                Locale.ROOT, """
                void deposit%1$d(int at, float amount) {
                    if (abs(amount) > 0.5 && uint(at) < %3$du) {
                        float size = min(roundEven(abs(amount)), %5$d.0);
                        uint high = uint(size / 4294967296.0);
                        uint low = uint(size - float(high) * 4294967296.0);
                        if (amount < 0.0) {
                            high = ~high + uint(low == 0u);
                            low = -low;
                        }
                        uint before = uint(atomicAdd(SHARED%2$d[%4$d + 2 * at], int(low)));
                        high += uint(before + low < before);
                        if (high != 0u) {
                            atomicAdd(SHARED%2$d[%4$d + 2 * at + 1], int(high));
                        }
                    }
                }
                """, slot, buffer, table.size(), table.firstSum(), SharedTable.LARGEST_DEPOSIT);
    }

    /** Returns the GLSL for a look-up in one. */
    static String lookUp(Gather.Field field, String line) {
        return "table" + ((Input) field.table()).number() + "(" + line + " + " + field.offset() + ")";
    }

    /**
     * Returns the GLSL for a store to a deposit's slot, of which the place's comes first. A gap that a dead row has left
     * deposits nothing.
     *
     * @param marks the number of the column of death marks
     */
    static String store(Scratch.Slot slot, String value, int marks) {
        return slot.index() % 2 == 1
                ? "int place" + slot.index() + " = " + value + ";"
                : String.format(
                        Locale.ROOT,
                        "if (CELL(%1$d) == 0 || CELL(%1$d) == ARGUMENT(0)) deposit%2$d(place%2$d, intBitsToFloat(%3$s));",
                        marks,
                        slot.index() - 1,
                        value);
    }
}
