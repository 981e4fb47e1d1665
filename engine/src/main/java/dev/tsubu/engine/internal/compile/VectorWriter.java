package dev.tsubu.engine.internal.compile;

import static org.objectweb.asm.Opcodes.ALOAD;
import static org.objectweb.asm.Opcodes.CHECKCAST;
import static org.objectweb.asm.Opcodes.FCONST_0;
import static org.objectweb.asm.Opcodes.GETSTATIC;
import static org.objectweb.asm.Opcodes.INVOKEINTERFACE;
import static org.objectweb.asm.Opcodes.INVOKESTATIC;
import static org.objectweb.asm.Opcodes.INVOKEVIRTUAL;
import static org.objectweb.asm.Opcodes.POP;
import static org.objectweb.asm.Opcodes.SWAP;

/** The back end that takes a vector of rows at a time. It names the Vector API only in text, so it loads without it. */
final class VectorWriter extends KernelWriter {
    private static final String PACKAGE = "jdk/incubator/vector/";
    private static final String VECTOR = "L" + PACKAGE + "Vector;";
    private static final String SPECIES = "L" + PACKAGE + "VectorSpecies;";

    private final int idleOperations;

    /**
     * Takes a number of operations that do nothing. Past some size C2 puts off inlining, and if that point falls inside a
     * reinterpretation, JDK 17 boxes the vectors there for good. Idle operations move the point, and leave no code.
     */
    VectorWriter(Structure structure, int idleOperations) {
        super(structure);
        this.idleOperations = idleOperations;
    }

    @Override
    void beginBody() {
        for (int i = 0; i < idleOperations; i++) {
            broadcast(Op.Type.FLOAT, () -> method.visitInsn(FCONST_0));
            call(Op.Type.FLOAT, "neg", "", Op.Type.FLOAT);
            method.visitInsn(POP);
        }
    }

    @Override
    int width() {
        return Vectors.WIDTH;
    }

    @Override
    int loadOpcode(Op.Type type) {
        return ALOAD;
    }

    @Override
    void broadcast(Op.Type type, Runnable number) {
        create(type, "broadcast", primitive(type), number);
    }

    @Override
    void read(Op.Type type, Runnable element) {
        create(type, "fromArray", "[" + primitive(type) + "I", element);
    }

    @Override
    void write(Op.Type type, Runnable element, int value) {
        push(value);
        element.run();
        method.visitMethodInsn(INVOKEVIRTUAL, owner(type), "intoArray", "([" + primitive(type) + "I)V", false);
    }

    @Override
    void any() {
        method.visitMethodInsn(INVOKEVIRTUAL, owner(Op.Type.MASK), "anyTrue", "()Z", false);
    }

    @Override
    void compute(Instruction instruction) {
        switch (instruction.op()) {
            case ADD, INT_ADD -> lanewise(instruction, "ADD", "Associative");
            case SUB -> lanewise(instruction, "SUB", "Binary");
            case MUL, INT_MUL -> lanewise(instruction, "MUL", "Associative");
            case DIV -> lanewise(instruction, "DIV", "Binary");
            case INT_AND -> lanewise(instruction, "AND", "Associative");
            case INT_XOR -> lanewise(instruction, "XOR", "Associative");
            case NEG, ABS, SQRT -> lanewise(instruction, instruction.op().name(), "Unary");
            case SHIFT_LEFT -> shift(instruction, "LSHL");
            case SHIFT_RIGHT -> shift(instruction, "LSHR");
            case LESS -> compare(instruction, "LT");
            case LESS_OR_EQUAL -> compare(instruction, "LE");
            case EQUAL -> compare(instruction, "EQ");
            case BOTH -> named(instruction, Op.Type.MASK, "and", descriptor(Op.Type.MASK));
            case EITHER -> named(instruction, Op.Type.MASK, "or", descriptor(Op.Type.MASK));
            case NOT -> named(instruction, Op.Type.MASK, "not", "");
            case AS_INT -> named(instruction, Op.Type.FLOAT, "reinterpretAsInts", "");
            case AS_FLOAT -> named(instruction, Op.Type.INT, "reinterpretAsFloats", "");
            case SELECT -> {
                push(instruction.argument(2));
                push(instruction.argument(1));
                push(instruction.argument(0));
                call(Op.Type.FLOAT, "blend", VECTOR + descriptor(Op.Type.MASK), Op.Type.FLOAT);
            }
            default -> throw new AssertionError(instruction);
        }
    }

    private void lanewise(Instruction instruction, String name, String kind) {
        Op.Type type = instruction.op().type;
        pushWithOperator(instruction, name, kind);
        call(type, "lanewise", kind.equals("Unary") ? operator("Unary") : operator("Binary") + VECTOR, type);
    }

    private void shift(Instruction instruction, String name) {
        pushWithOperator(instruction, name, "Binary");
        method.visitLdcInsn(instruction.operand());
        call(Op.Type.INT, "lanewise", operator("Binary") + "I", Op.Type.INT);
    }

    private void compare(Instruction instruction, String name) {
        pushWithOperator(instruction, name, "Comparison");
        call(Op.Type.FLOAT, "compare", operator("Comparison") + VECTOR, Op.Type.MASK);
    }

    private void named(Instruction instruction, Op.Type receiver, String name, String parameters) {
        instruction.arguments().forEach(this::push);
        call(receiver, name, parameters, instruction.op().type);
    }

    /**
     * Casts a vector to its own private class. Left to the profiles that all loops share, JDK 17 puts some vectors of a long
     * loop on the heap, or not, by which loops ran before it. Casting masks too has the opposite effect.
     */
    @Override
    void narrow(Op.Type type) {
        if (type == Op.Type.MASK) {
            return;
        }
        pushSpecies(type);
        method.visitMethodInsn(INVOKEINTERFACE, PACKAGE + "VectorSpecies", "vectorType", "()Ljava/lang/Class;", true);
        method.visitInsn(SWAP);
        method.visitMethodInsn(
                INVOKEVIRTUAL, "java/lang/Class", "cast", "(Ljava/lang/Object;)Ljava/lang/Object;", false);
        method.visitTypeInsn(CHECKCAST, owner(type));
    }

    private void pushSpecies(Op.Type type) {
        method.visitFieldInsn(GETSTATIC, owner(type), "SPECIES_" + width() * Float.SIZE, SPECIES);
    }

    private void pushWithOperator(Instruction instruction, String name, String kind) {
        push(instruction.argument(0));
        method.visitFieldInsn(GETSTATIC, PACKAGE + "VectorOperators", name, operator(kind));
        instruction.arguments().stream().skip(1).forEach(this::push);
    }

    private void create(Op.Type type, String factory, String parameters, Runnable arguments) {
        pushSpecies(type);
        arguments.run();
        method.visitMethodInsn(
                INVOKESTATIC, owner(type), factory, "(" + SPECIES + parameters + ")" + descriptor(type), false);
    }

    private void call(Op.Type receiver, String name, String parameters, Op.Type result) {
        method.visitMethodInsn(
                INVOKEVIRTUAL, owner(receiver), name, "(" + parameters + ")" + descriptor(result), false);
    }

    private static String owner(Op.Type type) {
        return PACKAGE
                + switch (type) {
                    case FLOAT -> "FloatVector";
                    case INT -> "IntVector";
                    default -> "VectorMask";
                };
    }

    private static String descriptor(Op.Type type) {
        return "L" + owner(type) + ";";
    }

    private static String primitive(Op.Type type) {
        return type == Op.Type.FLOAT ? "F" : "I";
    }

    private static String operator(String kind) {
        return "L" + PACKAGE + "VectorOperators$" + kind + ";";
    }
}
