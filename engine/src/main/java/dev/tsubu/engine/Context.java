package dev.tsubu.engine;

import dev.tsubu.engine.column.Column;
import dev.tsubu.engine.formula.Bits;
import dev.tsubu.engine.formula.Scalar;
import dev.tsubu.engine.internal.compile.Node;
import dev.tsubu.engine.internal.compile.Op;
import java.util.function.DoubleSupplier;
import java.util.function.IntSupplier;
import java.util.function.LongSupplier;
import org.jspecify.annotations.Nullable;

/** What a formula's surroundings supply: a step and a birth differ in this alone. */
interface Context {
    /** The value of a column that the formula has not set. */
    Node before(Column column, Particle p);

    Scalar dt();

    Scalar time();

    /** The number of substeps after this one. */
    Scalar substepsLeft();

    /** Differs for each particle and each occasion, and from which its random numbers are drawn. */
    Bits randomKey();

    /** The particle's place among those born together, or null outside a birth. */
    @Nullable
    Bits birthIndex();

    static Scalar scalar(DoubleSupplier value) {
        return new Scalar(Node.uniform(Op.UNIFORM_FLOAT, () -> Float.floatToRawIntBits((float) value.getAsDouble())));
    }

    static Bits bits(IntSupplier value) {
        return new Bits(Node.uniform(Op.UNIFORM_INT, value));
    }

    /** Keys a counter by 64 bits. */
    static Bits keyed(Bits counter, LongSupplier key) {
        return counter.add(bits(() -> (int) key.getAsLong())).hash().xor(bits(() -> (int) (key.getAsLong() >>> 32)));
    }
}
