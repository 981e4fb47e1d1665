package dev.tsubu.engine.internal.compile;

import static org.objectweb.asm.Opcodes.D2F;
import static org.objectweb.asm.Opcodes.F2D;
import static org.objectweb.asm.Opcodes.FADD;
import static org.objectweb.asm.Opcodes.FCMPG;
import static org.objectweb.asm.Opcodes.FDIV;
import static org.objectweb.asm.Opcodes.FMUL;
import static org.objectweb.asm.Opcodes.FNEG;
import static org.objectweb.asm.Opcodes.FSUB;
import static org.objectweb.asm.Opcodes.GOTO;
import static org.objectweb.asm.Opcodes.IADD;
import static org.objectweb.asm.Opcodes.IAND;
import static org.objectweb.asm.Opcodes.ICONST_0;
import static org.objectweb.asm.Opcodes.ICONST_1;
import static org.objectweb.asm.Opcodes.IFEQ;
import static org.objectweb.asm.Opcodes.IFGE;
import static org.objectweb.asm.Opcodes.IFGT;
import static org.objectweb.asm.Opcodes.IFNE;
import static org.objectweb.asm.Opcodes.IMUL;
import static org.objectweb.asm.Opcodes.INVOKESTATIC;
import static org.objectweb.asm.Opcodes.IOR;
import static org.objectweb.asm.Opcodes.ISHL;
import static org.objectweb.asm.Opcodes.IUSHR;
import static org.objectweb.asm.Opcodes.IXOR;

import java.util.Arrays;
import java.util.function.IntConsumer;
import java.util.stream.IntStream;
import org.objectweb.asm.Label;
import org.objectweb.asm.MethodVisitor;

/** Writes the operations in plain JVM arithmetic. A mask is the int 0 or 1. */
record ScalarOps(MethodVisitor method) {
    /** Pushes the result, given what pushes each argument by its number. */
    void write(Op op, int distance, IntConsumer push) {
        if (op == Op.SELECT) {
            push.accept(0);
            choose(IFEQ, () -> push.accept(1), () -> push.accept(2));
            return;
        }
        IntStream.range(0, op.isUnary() ? 1 : 2).forEach(push);
        switch (op) {
            case ADD -> emit(FADD);
            case SUB -> emit(FSUB);
            case MUL -> emit(FMUL);
            case DIV -> emit(FDIV);
            case NEG -> emit(FNEG);
            case ABS -> call("java/lang/Math", "abs", "(F)F");
            case SQRT -> {
                emit(F2D);
                call("java/lang/Math", "sqrt", "(D)D");
                emit(D2F);
            }
            case LESS -> compare(IFGE);
            case LESS_OR_EQUAL -> compare(IFGT);
            case EQUAL -> compare(IFNE);
            case BOTH, INT_AND -> emit(IAND);
            case EITHER -> emit(IOR);
            case NOT -> emit(ICONST_1, IXOR);
            case INT_ADD -> emit(IADD);
            case INT_MUL -> emit(IMUL);
            case INT_XOR -> emit(IXOR);
            case SHIFT_LEFT, SHIFT_RIGHT -> {
                method.visitLdcInsn(distance);
                emit(op == Op.SHIFT_LEFT ? ISHL : IUSHR);
            }
            case AS_INT -> call("java/lang/Float", "floatToRawIntBits", "(F)I");
            case AS_FLOAT -> call("java/lang/Float", "intBitsToFloat", "(I)F");
            default -> throw new AssertionError(op);
        }
    }

    /** FCMPG gives 1 for a NaN, which makes all three comparisons false. */
    private void compare(int jumpIfFalse) {
        emit(FCMPG);
        choose(jumpIfFalse, () -> emit(ICONST_1), () -> emit(ICONST_0));
    }

    private void choose(int jumpIfFalse, Runnable then, Runnable otherwise) {
        Label no = new Label();
        Label end = new Label();
        method.visitJumpInsn(jumpIfFalse, no);
        then.run();
        method.visitJumpInsn(GOTO, end);
        method.visitLabel(no);
        otherwise.run();
        method.visitLabel(end);
    }

    private void emit(int... opcodes) {
        Arrays.stream(opcodes).forEach(method::visitInsn);
    }

    private void call(String owner, String name, String descriptor) {
        method.visitMethodInsn(INVOKESTATIC, owner, name, descriptor, false);
    }
}
