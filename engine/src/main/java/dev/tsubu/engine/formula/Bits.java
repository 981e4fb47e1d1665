package dev.tsubu.engine.formula;

import dev.tsubu.engine.internal.compile.Node;
import dev.tsubu.engine.internal.compile.Op;
import dev.tsubu.engine.state.Stored;
import java.util.List;

/** A 32-bit integer in a formula. Its arithmetic wraps. */
@Stored(value = "formula bits", form = Stored.Form.CODE)
public final class Bits {
    final Node node;

    Bits(Node node) {
        this.node = node;
    }

    public static Bits of(int value) {
        return new Bits(Node.constantBits(value));
    }

    public Bits add(Bits other) {
        return new Bits(Node.of(Op.INT_ADD, node, other.node));
    }

    public Bits add(int other) {
        return add(of(other));
    }

    public Bits mul(Bits other) {
        return new Bits(Node.of(Op.INT_MUL, node, other.node));
    }

    public Bits mul(int other) {
        return mul(of(other));
    }

    public Bits and(Bits other) {
        return new Bits(Node.of(Op.INT_AND, node, other.node));
    }

    public Bits and(int other) {
        return and(of(other));
    }

    public Bits xor(Bits other) {
        return new Bits(Node.of(Op.INT_XOR, node, other.node));
    }

    public Bits shiftLeft(int distance) {
        return new Bits(Node.shift(Op.SHIFT_LEFT, node, distance));
    }

    /** Shifts zeros in from the left. */
    public Bits shiftRight(int distance) {
        return new Bits(Node.shift(Op.SHIFT_RIGHT, node, distance));
    }

    /** Scrambles the bits, one to one, with the shifts and multipliers of MurmurHash3's last stage. */
    public Bits hash() {
        Bits first = xor(shiftRight(16)).mul(0x85ebca6b);
        Bits second = first.xor(first.shiftRight(13)).mul(0xc2b2ae35);
        return second.xor(second.shiftRight(16));
    }

    /** Returns the option that this stands for, counting from 0, and the first for any other value. */
    public Scalar choose(List<Scalar> options) {
        if (options.isEmpty()) {
            throw new IllegalArgumentException("There are no options to choose from");
        }
        Scalar number = toScalar();
        Scalar chosen = options.get(0);
        for (int option = 0; option < options.size(); option++) {
            chosen = number.equalTo(option).select(options.get(option), chosen);
        }
        return chosen;
    }

    /** Maps the top 23 bits evenly onto [0, 1). */
    public Scalar toFraction() {
        return shiftRight(9).inMantissaOf(1);
    }

    /** Returns the float nearest to this signed integer. */
    public Scalar toScalar() {
        Scalar high =
                add(Integer.MIN_VALUE).shiftRight(16).inMantissaOf(0x1p23f).sub(0x1p15f);
        return high.mul(0x1p16f).add(and(0xffff).inMantissaOf(0x1p23f));
    }

    /** Converts without the conversion instructions, which JDK 17 does not vectorise everywhere. */
    private Scalar inMantissaOf(float powerOfTwo) {
        return add(Float.floatToRawIntBits(powerOfTwo)).raw().sub(powerOfTwo);
    }

    Scalar raw() {
        return new Scalar(Node.of(Op.AS_FLOAT, node));
    }
}
