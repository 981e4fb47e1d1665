package dev.tsubu.engine.internal.plan;

import dev.tsubu.engine.formula.Bits;
import dev.tsubu.engine.formula.Mask;
import dev.tsubu.engine.formula.Scalar;
import dev.tsubu.engine.internal.compile.Node;
import dev.tsubu.engine.internal.compile.Op;
import java.lang.invoke.MethodHandle;
import java.lang.invoke.MethodHandles;
import java.lang.invoke.MethodType;
import java.util.function.DoubleSupplier;
import java.util.function.IntSupplier;
import java.util.function.LongSupplier;
import org.apache.commons.lang3.exception.ExceptionUtils;

/** Converts between the values that formulas are written in and the compiler's nodes, which those keep from their users. */
public final class Terms {
    private static final Access SCALAR = Access.to(Scalar.class);
    private static final Access BITS = Access.to(Bits.class);
    private static final Access MASK = Access.to(Mask.class);

    private record Access(MethodHandle wrap, MethodHandle unwrap) {
        static Access to(Class<?> type) {
            try {
                MethodHandles.Lookup lookup = MethodHandles.privateLookupIn(type, MethodHandles.lookup());
                return new Access(
                        lookup.findConstructor(type, MethodType.methodType(void.class, Node.class))
                                .asType(MethodType.genericMethodType(1)),
                        lookup.findGetter(type, "node", Node.class).asType(MethodType.genericMethodType(1)));
            } catch (ReflectiveOperationException e) {
                throw new LinkageError(type.getName(), e);
            }
        }
    }

    private Terms() {}

    public static Scalar scalar(Node node) {
        return (Scalar) call(SCALAR.wrap, node);
    }

    public static Bits bits(Node node) {
        return (Bits) call(BITS.wrap, node);
    }

    public static Node node(Scalar value) {
        return (Node) call(SCALAR.unwrap, value);
    }

    public static Node node(Bits value) {
        return (Node) call(BITS.unwrap, value);
    }

    public static Node node(Mask value) {
        return (Node) call(MASK.unwrap, value);
    }

    /** Returns a number that all rows share, and that is read anew for each run. */
    public static Scalar shared(DoubleSupplier value) {
        return scalar(Node.uniform(Op.UNIFORM_FLOAT, () -> Float.floatToRawIntBits((float) value.getAsDouble())));
    }

    public static Bits sharedBits(IntSupplier value) {
        return bits(Node.uniform(Op.UNIFORM_INT, value));
    }

    /** Keys a counter by 64 bits. */
    public static Bits keyed(Bits counter, LongSupplier key) {
        return counter.add(sharedBits(() -> (int) key.getAsLong())).hash().xor(sharedBits(() ->
                (int) (key.getAsLong() >>> 32)));
    }

    private static Object call(MethodHandle handle, Object argument) {
        try {
            return handle.invokeExact(argument);
        } catch (Throwable thrown) {
            return ExceptionUtils.asRuntimeException(thrown);
        }
    }
}
