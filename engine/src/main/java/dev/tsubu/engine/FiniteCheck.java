package dev.tsubu.engine;

import dev.tsubu.engine.column.Column;
import dev.tsubu.engine.column.FloatColumn;

/** Finds the first value that is not finite, for simulations that were built to check. */
final class FiniteCheck {
    private FiniteCheck() {}

    static void after(String system, Group group) {
        for (Column column : group.table.columns()) {
            if (column instanceof FloatColumn floats && group.table.isStored(column)) {
                float[] values = group.floats(floats);
                for (int row = 0; row < group.count(); row++) {
                    if (!Float.isFinite(values[row])) {
                        throw new SystemException(
                                system,
                                new ArithmeticException("in step " + (group.simulation.steps() + 1) + " it left "
                                        + column + " of particle " + group.id(row) + " in " + group + " as "
                                        + values[row]));
                    }
                }
            }
        }
    }
}
