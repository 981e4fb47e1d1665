package dev.tsubu.engine.internal.compile;

import static org.objectweb.asm.Opcodes.FALOAD;
import static org.objectweb.asm.Opcodes.FASTORE;
import static org.objectweb.asm.Opcodes.FLOAD;
import static org.objectweb.asm.Opcodes.IALOAD;
import static org.objectweb.asm.Opcodes.IASTORE;
import static org.objectweb.asm.Opcodes.ILOAD;

/** The back end that takes one row at a time, in plain JVM arithmetic. */
final class ScalarWriter extends KernelWriter {
    ScalarWriter(Structure structure) {
        super(structure);
    }

    @Override
    int width() {
        return 1;
    }

    @Override
    int loadOpcode(Op.Type type) {
        return type == Op.Type.FLOAT ? FLOAD : ILOAD;
    }

    @Override
    void broadcast(Op.Type type, Runnable number) {
        number.run();
    }

    @Override
    void read(Op.Type type, Runnable element) {
        element.run();
        method.visitInsn(type == Op.Type.FLOAT ? FALOAD : IALOAD);
    }

    @Override
    void write(Op.Type type, Runnable element, int value) {
        element.run();
        push(value);
        method.visitInsn(type == Op.Type.FLOAT ? FASTORE : IASTORE);
    }

    @Override
    void any() {}

    @Override
    void compute(Instruction instruction) {
        new ScalarOps(method).write(instruction.op(), instruction.operand(), i -> push(instruction.argument(i)));
    }
}
