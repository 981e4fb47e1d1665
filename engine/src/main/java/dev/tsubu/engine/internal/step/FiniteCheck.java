package dev.tsubu.engine.internal.step;

import dev.tsubu.engine.column.Column;
import dev.tsubu.engine.internal.entity.GroupState;

/** Finds the first value that is not finite, for simulations that were built to check. */
final class FiniteCheck {
    private FiniteCheck() {}

    static void after(String system, GroupState group) {
        for (Column column : group.declaration().columns()) {
            if (group.table.isStored(column) && group.table.view(column) instanceof float[] values) {
                for (int row = 0; row < group.count(); row++) {
                    if (!Float.isFinite(values[row])) {
                        throw group.simulation.callbacks.blame(
                                system,
                                new ArithmeticException("in step " + (group.simulation.steps + 1) + " it left " + column
                                        + " of particle " + group.table.id(row) + " in " + group + " as "
                                        + values[row]));
                    }
                }
            }
        }
    }
}
