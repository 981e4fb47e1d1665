package dev.tsubu.engine.internal.plan;

import java.util.ArrayList;
import java.util.List;
import java.util.function.BooleanSupplier;

/** What formulas took for granted when they were defined. When it no longer holds they are defined again. */
public final class Assumptions {
    private final List<BooleanSupplier> conditions = new ArrayList<>();

    /** Whether a formula reads the time or a random number, and so can change a group that was at rest. */
    public boolean restless;

    public void add(BooleanSupplier condition) {
        conditions.add(condition);
    }

    public boolean hold() {
        for (int i = 0; i < conditions.size(); i++) {
            if (!conditions.get(i).getAsBoolean()) {
                return false;
            }
        }
        return true;
    }
}
