package dev.tsubu.engine.internal.compile;

import java.util.function.IntSupplier;

/**
 * The operations that every back end implements. All else, sine and exponential included, is built from these, so it
 * gives the same bits everywhere.
 */
public enum Op {
    /** A value that all rows share; its payload is an {@link IntSupplier} of the bits, or the {@link Input} for one. */
    UNIFORM_FLOAT(Type.FLOAT),
    UNIFORM_INT(Type.INT),
    /** The row's value in a column; the payload is the column. */
    LOAD_FLOAT(Type.FLOAT),
    LOAD_INT(Type.INT),

    /** The value in a table's line, whose number is the bits of the argument; the payload is a {@link Gather.Field}. */
    LOOK_UP(Type.FLOAT),
    ADD(Type.FLOAT),
    SUB(Type.FLOAT),
    MUL(Type.FLOAT),
    DIV(Type.FLOAT),
    NEG(Type.FLOAT),
    ABS(Type.FLOAT),
    SQRT(Type.FLOAT),
    /** The second argument where the first holds, else the third. */
    SELECT(Type.FLOAT),
    /** A {@link #SELECT} whose second argument is worth skipping where no row needs it; the payload is its branch. */
    MERGE(Type.FLOAT),

    LESS(Type.MASK),
    LESS_OR_EQUAL(Type.MASK),
    EQUAL(Type.MASK),
    BOTH(Type.MASK),
    EITHER(Type.MASK),
    NOT(Type.MASK),

    INT_ADD(Type.INT),
    INT_MUL(Type.INT),
    INT_AND(Type.INT),
    INT_XOR(Type.INT),
    /** The payload of a shift is its distance. */
    SHIFT_LEFT(Type.INT),
    SHIFT_RIGHT(Type.INT),
    AS_INT(Type.INT),
    AS_FLOAT(Type.FLOAT),

    /** In a loop over others: the value of the one that is visited; the payload is an {@link Other}. */
    OTHER_FLOAT(Type.FLOAT),
    OTHER_INT(Type.INT),
    /** The row's own value in the array that the other chooses. */
    CHOSEN(Type.FLOAT),

    /** In a loop over others: adds to a {@link Total}. */
    ADD_TO(Type.NONE),
    KEEP_LEAST(Type.NONE),
    /** Keeps the first argument of the first other that has the least second one. */
    KEEP_NEAREST(Type.NONE),

    /** A copy of its argument, in a place that a {@link #CALL} may write to. No two are merged. */
    ARGUMENT(Type.FLOAT),
    /** Runs a script on the rest of its arguments, where the first is not zero; the payload is a {@link Call}. */
    CALL(Type.FLOAT),
    /** What its second argument holds after the call that is its first. */
    RESULT(Type.FLOAT),
    /** In a script: what a {@link Script.Place} holds at that moment. */
    VARIABLE(Type.FLOAT),
    /** In a script: the turn that a counted loop is at. */
    COUNTER(Type.INT),

    // The compiler alone makes the rest.
    /** A total as it is at the start of a turn, and as it is to be for the next. The operand is its index. */
    LOAD_TOTAL(Type.FLOAT),
    STORE_TOTAL(Type.NONE),
    /** Names, for a {@link #CHOSEN}, the array that has the other's choice. */
    OTHER_INDEX(Type.NONE),
    LOAD_SCRATCH(Type.FLOAT),
    STORE_FLOAT(Type.NONE),
    STORE_INT(Type.NONE),
    STORE_SCRATCH(Type.NONE),
    /** Lists the vector for the rare part of the program, if the mask holds in any of its rows. */
    LIST_IF(Type.NONE),
    BRANCH(Type.NONE),
    END_BRANCH(Type.NONE);

    /** What an operation yields. */
    enum Type {
        FLOAT,
        INT,
        MASK,
        NONE
    }

    /** A true mask is held as 1.0, so that it can pass through a float array unchanged. */
    static final int TRUE = Float.floatToRawIntBits(1);

    final Type type;

    Op(Type type) {
        this.type = type;
    }

    boolean isUniform() {
        return this == UNIFORM_FLOAT || this == UNIFORM_INT;
    }

    boolean isUnary() {
        return switch (this) {
            case NEG, ABS, SQRT, NOT, SHIFT_LEFT, SHIFT_RIGHT, AS_INT, AS_FLOAT -> true;
            default -> false;
        };
    }

    boolean isStore() {
        return this == STORE_FLOAT || this == STORE_INT || this == STORE_SCRATCH || isTotal();
    }

    boolean isTotal() {
        return this == ADD_TO || this == KEEP_LEAST || this == KEEP_NEAREST;
    }

    boolean readsOther() {
        return this == OTHER_FLOAT || this == OTHER_INT || this == CHOSEN;
    }

    boolean isLoad() {
        return this == LOAD_FLOAT || this == LOAD_INT || this == LOAD_SCRATCH || readsOther();
    }

    /** Defines the operation, on the bits of its arguments. A shift takes its distance as {@code b}. */
    int apply(int a, int b, int c) {
        float x = Float.intBitsToFloat(a);
        float y = Float.intBitsToFloat(b);
        return switch (this) {
            case ADD -> Float.floatToRawIntBits(x + y);
            case SUB -> Float.floatToRawIntBits(x - y);
            case MUL -> Float.floatToRawIntBits(x * y);
            case DIV -> Float.floatToRawIntBits(x / y);
            case NEG -> Float.floatToRawIntBits(-x);
            case ABS -> Float.floatToRawIntBits(Math.abs(x));
            case SQRT -> Float.floatToRawIntBits((float) Math.sqrt(x));
            case SELECT, MERGE -> a != 0 ? b : c;
            case LESS -> x < y ? TRUE : 0;
            case LESS_OR_EQUAL -> x <= y ? TRUE : 0;
            case EQUAL -> x == y ? TRUE : 0;
            case BOTH, INT_AND -> a & b;
            case EITHER -> a | b;
            case NOT -> a ^ TRUE;
            case INT_ADD -> a + b;
            case INT_MUL -> a * b;
            case INT_XOR -> a ^ b;
            case SHIFT_LEFT -> a << b;
            case SHIFT_RIGHT -> a >>> b;
            case AS_INT, AS_FLOAT, ARGUMENT -> a;
            case RESULT -> b;
            default -> throw new AssertionError(this + " is not arithmetic");
        };
    }
}
