package dev.tsubu.engine.internal.compile;

import static org.objectweb.asm.Opcodes.AALOAD;
import static org.objectweb.asm.Opcodes.ACC_FINAL;
import static org.objectweb.asm.Opcodes.ACC_PUBLIC;
import static org.objectweb.asm.Opcodes.ALOAD;
import static org.objectweb.asm.Opcodes.ASTORE;
import static org.objectweb.asm.Opcodes.CHECKCAST;
import static org.objectweb.asm.Opcodes.DUP_X2;
import static org.objectweb.asm.Opcodes.FALOAD;
import static org.objectweb.asm.Opcodes.FLOAD;
import static org.objectweb.asm.Opcodes.FSTORE;
import static org.objectweb.asm.Opcodes.GOTO;
import static org.objectweb.asm.Opcodes.IADD;
import static org.objectweb.asm.Opcodes.IALOAD;
import static org.objectweb.asm.Opcodes.IASTORE;
import static org.objectweb.asm.Opcodes.IF_ICMPEQ;
import static org.objectweb.asm.Opcodes.IF_ICMPGE;
import static org.objectweb.asm.Opcodes.IF_ICMPLT;
import static org.objectweb.asm.Opcodes.ILOAD;
import static org.objectweb.asm.Opcodes.IMUL;
import static org.objectweb.asm.Opcodes.INVOKESPECIAL;
import static org.objectweb.asm.Opcodes.INVOKESTATIC;
import static org.objectweb.asm.Opcodes.IRETURN;
import static org.objectweb.asm.Opcodes.ISTORE;
import static org.objectweb.asm.Opcodes.ISUB;
import static org.objectweb.asm.Opcodes.RETURN;
import static org.objectweb.asm.Opcodes.V17;

import java.lang.invoke.MethodHandles;
import java.util.List;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import org.objectweb.asm.ClassWriter;
import org.objectweb.asm.Label;
import org.objectweb.asm.MethodVisitor;
import org.objectweb.asm.Type;

/** Writes a piece as a hidden class. The loop and its branches are here; a subclass says how to hold and compute values. */
abstract class KernelWriter {
    // The local variables of Kernel.run: its parameters, the loop's counters, the shifts, then one for each port and
    // one for each instruction.
    private static final int COLUMNS = 1;
    private static final int SCRATCH = 2;
    private static final int REGISTERS = 3;
    private static final int WIRING = 4;
    private static final int FROM = 5;
    private static final int TO = 6;
    private static final int LIST = 7;
    private static final int LISTED = 8;
    private static final int FLIP = 9;
    private static final int SHIFTS = 10;
    private static final int ROW = 11;
    private static final int ENTRY = 12;
    private static final int OTHER = 13;
    private static final int TOTALS = 14;
    private static final int SHIFT = 15;
    private static final int PORTS = SHIFT + Scratch.SHIFTS;

    private final ClassWriter type = new ClassWriter(ClassWriter.COMPUTE_FRAMES);
    private final List<Instruction> code;
    private final boolean sparse;
    private final boolean overOthers;
    final MethodVisitor method;

    KernelWriter(Structure structure) {
        code = structure.code();
        sparse = structure.sparse();
        overOthers = structure.walk() == Structure.Walk.OTHERS;
        type.visit(
                V17,
                ACC_FINAL,
                Type.getInternalName(Kernel.class) + getClass().getSimpleName().replace("Writer", ""),
                null,
                "java/lang/Object",
                new String[] {Type.getInternalName(Kernel.class)});
        method = type.visitMethod(ACC_PUBLIC, "run", "([Ljava/lang/Object;[[F[I[III[III[I)I", null, null);
    }

    /** Rows in one turn of the loop. */
    abstract int width();

    /** The opcode that loads a local variable holding such a value. */
    abstract int loadOpcode(Op.Type type);

    /** Turns the number that {@code number} pushes into a value. */
    abstract void broadcast(Op.Type type, Runnable number);

    /** Pushes the value at the array and index that {@code element} pushes. */
    abstract void read(Op.Type type, Runnable element);

    abstract void write(Op.Type type, Runnable element, int value);

    /** Replaces the mask on the stack with 1 if it holds in any row, else 0. */
    abstract void any();

    /** Pushes the result of an arithmetic instruction. */
    abstract void compute(Instruction instruction);

    /** Tells the JIT compiler what it can be told of the value on the stack, which is about to be kept. */
    void narrow(Op.Type type) {}

    /** Writes whatever comes first in each turn of the loop. */
    void beginBody() {}

    final Kernel define() {
        writePrologue();
        if (overOthers) {
            writeLoopOverOthers();
        } else {
            writeLoop();
        }
        method.visitVarInsn(ILOAD, LISTED);
        method.visitInsn(IRETURN);
        method.visitMaxs(0, 0);
        MethodVisitor constructor = type.visitMethod(0, "<init>", "()V", null, null);
        constructor.visitVarInsn(ALOAD, 0);
        constructor.visitMethodInsn(INVOKESPECIAL, "java/lang/Object", "<init>", "()V", false);
        constructor.visitInsn(RETURN);
        constructor.visitMaxs(0, 0);
        try {
            Class<?> hidden = MethodHandles.lookup()
                    .defineHiddenClass(type.toByteArray(), true)
                    .lookupClass();
            return hidden.asSubclass(Kernel.class).getDeclaredConstructor().newInstance();
        } catch (ReflectiveOperationException e) {
            throw new LinkageError("A generated loop did not load", e);
        }
    }

    /** Pushes the result of an earlier instruction. */
    final void push(int position) {
        method.visitVarInsn(loadOpcode(code.get(position).op().type), local(position));
    }

    private void pop(int position) {
        narrow(code.get(position).op().type);
        method.visitVarInsn(loadOpcode(code.get(position).op().type) + ISTORE - ILOAD, local(position));
    }

    private int local(int position) {
        return PORTS + code.size() + position;
    }

    private void writePrologue() {
        code.stream()
                .map(Instruction::shift)
                .filter(shift -> shift > 0)
                .distinct()
                .forEach(shift -> {
                    method.visitVarInsn(ALOAD, SHIFTS);
                    method.visitLdcInsn(shift);
                    method.visitInsn(IALOAD);
                    method.visitVarInsn(ISTORE, SHIFT + shift);
                });

        for (int i = 0; i < code.size(); i++) {
            Op op = code.get(i).op();
            int port = code.get(i).operand();
            switch (op) {
                case UNIFORM_FLOAT -> {
                    wired(REGISTERS, port, IALOAD);
                    method.visitMethodInsn(INVOKESTATIC, "java/lang/Float", "intBitsToFloat", "(I)F", false);
                    method.visitVarInsn(FSTORE, PORTS + port);
                }
                case UNIFORM_INT -> {
                    wired(REGISTERS, port, IALOAD);
                    method.visitVarInsn(ISTORE, PORTS + port);
                }
                case LOAD_FLOAT, STORE_FLOAT, OTHER_FLOAT -> fetchArray(COLUMNS, port, "[F");
                case LOAD_INT, STORE_INT, OTHER_INT, OTHER_INDEX -> fetchArray(COLUMNS, port, "[I");
                case CHOSEN -> fetchArray(COLUMNS, port, "[[F");
                case LOAD_SCRATCH, STORE_SCRATCH -> fetchArray(SCRATCH, port, "[F");
                default -> {}
            }
        }
    }

    private void fetchArray(int source, int port, String descriptor) {
        wired(source, port, AALOAD);
        method.visitTypeInsn(CHECKCAST, descriptor);
        method.visitVarInsn(ASTORE, PORTS + port);
    }

    /** Pushes {@code source[wiring[port]]}. */
    private void wired(int source, int port, int loadElement) {
        method.visitVarInsn(ALOAD, source);
        method.visitVarInsn(ALOAD, WIRING);
        method.visitLdcInsn(port);
        method.visitInsn(IALOAD);
        method.visitInsn(loadElement);
    }

    private void writeLoop() {
        Label top = new Label();
        Label done = new Label();
        int counter = sparse ? ENTRY : ROW;
        method.visitLdcInsn(0);
        method.visitVarInsn(ISTORE, ENTRY);
        method.visitVarInsn(ILOAD, FROM);
        method.visitVarInsn(ISTORE, ROW);
        method.visitLabel(top);
        method.visitVarInsn(ILOAD, counter);
        method.visitVarInsn(ILOAD, sparse ? LISTED : TO);
        method.visitJumpInsn(IF_ICMPGE, done);
        if (sparse) {
            method.visitVarInsn(ALOAD, LIST);
            method.visitVarInsn(ILOAD, ENTRY);
            method.visitInsn(IALOAD);
            method.visitVarInsn(ISTORE, ROW);
        }
        beginBody();
        writeBody(positionsOf(op -> true));
        method.visitIincInsn(counter, sparse ? 1 : width());
        method.visitJumpInsn(GOTO, top);
        method.visitLabel(done);
    }

    /**
     * The totals stay in variables from before the loop until after it, which JDK 17 can keep in registers only because the loop
     * is counted and has no branch. The rows' own values are left for C2 to hoist, since it boxes a vector that crosses the
     * loop's head unchanged. The row is {@code from}, and the first entry {@code to}.
     */
    private void writeLoopOverOthers() {
        Label top = new Label();
        Label done = new Label();
        method.visitVarInsn(ILOAD, FROM);
        method.visitVarInsn(ISTORE, ROW);
        method.visitVarInsn(ILOAD, TO);
        method.visitVarInsn(ISTORE, ENTRY);
        jumpIfEntry(IF_ICMPGE, done);
        method.visitVarInsn(ALOAD, SCRATCH);
        method.visitLdcInsn(Scratch.FLAGS.index());
        method.visitInsn(AALOAD);
        method.visitVarInsn(ASTORE, TOTALS);
        positionsOf(op -> op == Op.LOAD_TOTAL).forEach(this::load);
        method.visitLabel(top);
        method.visitVarInsn(ALOAD, LIST);
        method.visitVarInsn(ILOAD, ENTRY);
        method.visitInsn(IALOAD);
        method.visitVarInsn(ISTORE, OTHER);
        beginBody();
        // Loads come first, since C2 packs each mask that is live at a bounds check, in case that fails.
        writeBody(positionsOf(Op::isLoad));
        writeBody(positionsOf(op -> !op.isLoad()));
        method.visitIincInsn(ENTRY, 1);
        jumpIfEntry(IF_ICMPLT, top);
        positionsOf(op -> op == Op.LOAD_TOTAL).forEach(total -> store(code.get(total), total));
        method.visitLabel(done);
    }

    /** Compares the entry with the length of the list. */
    private void jumpIfEntry(int comparison, Label target) {
        method.visitVarInsn(ILOAD, ENTRY);
        method.visitVarInsn(ILOAD, LISTED);
        method.visitJumpInsn(comparison, target);
    }

    private IntStream positionsOf(Predicate<Op> chosen) {
        return IntStream.range(0, code.size())
                .filter(i -> chosen.test(code.get(i).op()));
    }

    private void load(int position) {
        read(code.get(position).op().type, () -> element(code.get(position)));
        pop(position);
    }

    private void store(Instruction place, int value) {
        write(code.get(value).op().type, () -> element(place), value);
    }

    /** Pushes the visited other's value in the array of a port. */
    private void ofOther(int port, int loadElement) {
        method.visitVarInsn(ALOAD, PORTS + port);
        method.visitVarInsn(ILOAD, OTHER);
        method.visitInsn(loadElement);
    }

    private void writeBody(IntStream positions) {
        Label skipped = new Label();
        for (int i : positions.toArray()) {
            Instruction instruction = code.get(i);
            Op op = instruction.op();
            switch (op) {
                case UNIFORM_FLOAT, UNIFORM_INT -> {
                    // C2 hoists this. Hoisted here, the vector would cross the loop's head, where JDK 17 boxes it.
                    broadcast(
                            op.type,
                            () -> method.visitVarInsn(
                                    op == Op.UNIFORM_INT ? ILOAD : FLOAD, PORTS + instruction.operand()));
                    pop(i);
                }
                case LOAD_FLOAT, LOAD_INT, LOAD_SCRATCH, CHOSEN -> load(i);
                case OTHER_FLOAT, OTHER_INT -> {
                    broadcast(op.type, () -> ofOther(instruction.operand(), op == Op.OTHER_INT ? IALOAD : FALOAD));
                    pop(i);
                }
                case OTHER_INDEX, LOAD_TOTAL -> {}
                case STORE_TOTAL -> {
                    push(instruction.argument(0));
                    pop(code.indexOf(new Instruction(Op.LOAD_TOTAL, List.of(), instruction.operand(), 0)));
                }
                case STORE_FLOAT, STORE_INT, STORE_SCRATCH -> store(instruction, instruction.argument(0));
                case LIST_IF -> listIf(instruction.argument(0));
                case BRANCH -> skipped = openBranch(i);
                case END_BRANCH -> method.visitLabel(skipped);
                default -> {
                    compute(instruction);
                    pop(i);
                }
            }
        }
    }

    /**
     * Writes {@code listed += list[entry++] = any(mask)}. Appending the row instead would store to an address that is
     * known late, and the next vector's loads would wait for it.
     */
    private void listIf(int mask) {
        method.visitVarInsn(ALOAD, LIST);
        method.visitVarInsn(ILOAD, ENTRY);
        method.visitIincInsn(ENTRY, 1);
        push(mask);
        any();
        method.visitInsn(DUP_X2);
        method.visitInsn(IASTORE);
        method.visitVarInsn(ILOAD, LISTED);
        method.visitInsn(IADD);
        method.visitVarInsn(ISTORE, LISTED);
    }

    /** Jumps to the label that it returns, unless the branch's mask holds somewhere. */
    private Label openBranch(int start) {
        Label skipped = new Label();
        push(code.get(start).argument(0));
        any();
        method.visitVarInsn(ILOAD, FLIP);
        method.visitJumpInsn(IF_ICMPEQ, skipped);
        return skipped;
    }

    private void element(Instruction access) {
        if (access.op() == Op.LOAD_TOTAL) {
            method.visitVarInsn(ALOAD, TOTALS);
            method.visitLdcInsn(access.operand() * Vectors.MAX_WIDTH);
            return;
        }
        method.visitVarInsn(ALOAD, PORTS + access.operand());
        if (access.op() == Op.CHOSEN) {
            ofOther(code.get(access.argument(0)).operand(), IALOAD);
            method.visitInsn(AALOAD);
        }
        boolean inScratch = access.op() == Op.LOAD_SCRATCH || access.op() == Op.STORE_SCRATCH;
        method.visitVarInsn(ILOAD, inScratch && overOthers ? ENTRY : ROW);
        if (inScratch) {
            method.visitVarInsn(ILOAD, overOthers ? TO : FROM);
            method.visitInsn(ISUB);
            if (overOthers) {
                method.visitLdcInsn(width());
                method.visitInsn(IMUL);
            }
        } else if (access.shift() > 0) {
            method.visitVarInsn(ILOAD, SHIFT + access.shift());
            method.visitInsn(IADD);
        }
    }
}
