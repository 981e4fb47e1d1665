package dev.tsubu.engine.formula;

import dev.tsubu.engine.internal.compile.Node;
import dev.tsubu.engine.internal.compile.Op;
import dev.tsubu.engine.state.Stored;

/** A condition in a formula: true for some particles and false for others. */
@Stored(value = "formula mask", form = Stored.Form.CODE)
public final class Mask {
    final Node node;

    Mask(Node node) {
        this.node = node;
    }

    public static Mask of(boolean value) {
        return Scalar.of(value ? 1 : 0).greaterThan(0);
    }

    public Mask and(Mask other) {
        return new Mask(Node.of(Op.BOTH, node, other.node));
    }

    public Mask or(Mask other) {
        return new Mask(Node.of(Op.EITHER, node, other.node));
    }

    public Mask not() {
        return new Mask(Node.of(Op.NOT, node));
    }

    /** Returns {@code then} where this holds and {@code otherwise} elsewhere. A NaN on the other side does no harm. */
    public Scalar select(Scalar then, Scalar otherwise) {
        return new Scalar(Node.of(Op.SELECT, node, then.node, otherwise.node));
    }

    public Scalar select(float then, float otherwise) {
        return select(Scalar.of(then), Scalar.of(otherwise));
    }

    public Vec select(Vec then, Vec otherwise) {
        return then.combine(otherwise, this::select);
    }

    public Bits select(Bits then, Bits otherwise) {
        return select(then.raw(), otherwise.raw()).raw();
    }
}
