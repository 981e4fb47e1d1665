package dev.tsubu.engine;

import dev.tsubu.engine.formula.Vec;
import java.util.List;

/** A {@link Variable} for each axis. */
public record VecVariable(List<Variable> axes) {
    public Vec get() {
        return Vec.of(axes.size(), axis -> axes.get(axis).get());
    }

    public void set(Vec value) {
        for (int axis = 0; axis < axes.size(); axis++) {
            axes.get(axis).set(value.get(axis));
        }
    }
}
