package dev.tsubu.engine;

import dev.tsubu.engine.formula.Bits;
import dev.tsubu.engine.formula.Scalar;
import dev.tsubu.engine.internal.compile.Node;
import dev.tsubu.engine.internal.compile.Op;
import dev.tsubu.engine.internal.compile.Script;
import dev.tsubu.engine.internal.plan.Terms;

/** A float, or an integer, that a {@link Procedure} can change. */
public final class Variable {
    /** Whether any statement sets it. */
    boolean isSet;

    private final Script script;
    private final Script.Place place;

    Variable(Script script, Script.Place place) {
        this.script = script;
        this.place = place;
    }

    /** Returns what it holds at this point, which can be used until the block ends. */
    public Scalar get() {
        return Terms.scalar(script.read(place));
    }

    public void set(Scalar value) {
        isSet = true;
        script.assign(place, Terms.node(value));
    }

    /** Returns the integer that it was last set to. */
    public Bits getBits() {
        return Terms.bits(Node.of(Op.AS_INT, script.read(place)));
    }

    public void set(Bits value) {
        set(Terms.scalar(Node.of(Op.AS_FLOAT, Terms.node(value))));
    }

    public void set(float value) {
        set(Scalar.of(value));
    }
}
