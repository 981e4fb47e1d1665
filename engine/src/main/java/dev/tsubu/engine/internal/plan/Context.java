package dev.tsubu.engine.internal.plan;

import dev.tsubu.engine.column.Column;
import dev.tsubu.engine.formula.Bits;
import dev.tsubu.engine.formula.Scalar;
import dev.tsubu.engine.internal.compile.Node;
import org.jspecify.annotations.Nullable;

/** What a formula's surroundings supply: a step and a birth differ in this alone. */
public interface Context {
    /** The value of a column that the formula has not set. */
    Node before(Column column, Trace trace);

    Scalar dt();

    Scalar time();

    /** Returns a timer after {@link #dt} has passed. */
    default Scalar advance(Scalar timer) {
        return timer.add(dt());
    }

    /** The number of substeps after this one. */
    Scalar substepsLeft();

    /** Differs for each particle and each occasion, and from which its random numbers are drawn. */
    Bits randomKey();

    /** The particle's place among those born together, or null outside a birth. */
    @Nullable
    Bits birthIndex();
}
