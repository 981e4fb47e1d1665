package dev.tsubu.engine.internal.compile;

import static java.util.Objects.requireNonNull;
import static org.objectweb.asm.Opcodes.AALOAD;
import static org.objectweb.asm.Opcodes.ACC_FINAL;
import static org.objectweb.asm.Opcodes.ACC_PRIVATE;
import static org.objectweb.asm.Opcodes.ALOAD;
import static org.objectweb.asm.Opcodes.FALOAD;
import static org.objectweb.asm.Opcodes.FASTORE;
import static org.objectweb.asm.Opcodes.FLOAD;
import static org.objectweb.asm.Opcodes.FSTORE;
import static org.objectweb.asm.Opcodes.GETFIELD;
import static org.objectweb.asm.Opcodes.GOTO;
import static org.objectweb.asm.Opcodes.IADD;
import static org.objectweb.asm.Opcodes.IFEQ;
import static org.objectweb.asm.Opcodes.IF_ICMPGE;
import static org.objectweb.asm.Opcodes.ILOAD;
import static org.objectweb.asm.Opcodes.INVOKESPECIAL;
import static org.objectweb.asm.Opcodes.ISTORE;
import static org.objectweb.asm.Opcodes.PUTFIELD;
import static org.objectweb.asm.Opcodes.RETURN;
import static org.objectweb.asm.Opcodes.V17;

import java.lang.invoke.MethodHandles;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.objectweb.asm.ClassWriter;
import org.objectweb.asm.Label;
import org.objectweb.asm.MethodVisitor;
import org.objectweb.asm.Type;

/** Writes a script as a hidden class, with a method for each subroutine. */
final class ScriptWriter {
    private static final String BASE = Type.getInternalName(ScriptKernel.class);
    private static final String NAME = BASE + "Generated";

    private final ClassWriter type = new ClassWriter(ClassWriter.COMPUTE_FRAMES);
    private final Script script;

    ScriptWriter(Script script) {
        this.script = script;
    }

    Class<? extends ScriptKernel> define() {
        type.visit(V17, ACC_FINAL, NAME, null, BASE, null);
        for (int i = 0; i < script.variables; i++) {
            type.visitField(ACC_PRIVATE, "v" + i, "F", null, null);
        }
        for (int i = 0, last = script.subroutines.size() - 1; i <= last; i++) {
            MethodVisitor method =
                    type.visitMethod(i == last ? 0 : ACC_PRIVATE, i == last ? "run" : "run" + i, "()V", null, null);
            new Body(method).write(script.subroutines.get(i));
            end(method);
        }
        MethodVisitor constructor = type.visitMethod(0, "<init>", "()V", null, null);
        constructor.visitVarInsn(ALOAD, 0);
        constructor.visitMethodInsn(INVOKESPECIAL, BASE, "<init>", "()V", false);
        end(constructor);
        try {
            return MethodHandles.lookup()
                    .defineHiddenClass(type.toByteArray(), true)
                    .lookupClass()
                    .asSubclass(ScriptKernel.class);
        } catch (IllegalAccessException e) {
            throw new LinkageError("A generated procedure did not load", e);
        }
    }

    private static void end(MethodVisitor method) {
        method.visitInsn(RETURN);
        method.visitMaxs(0, 0);
    }

    /** The code of one method, in which each node has a local variable. */
    private static final class Body {
        private final MethodVisitor method;
        private final Map<Node, Integer> locals = new HashMap<>();

        Body(MethodVisitor method) {
            this.method = method;
        }

        void write(List<Statement> block) {
            for (Statement statement : block) {
                if (statement instanceof Statement.Compute compute) {
                    compute(compute.node());
                } else if (statement instanceof Statement.Assign assign) {
                    assign(assign.place(), assign.value());
                } else if (statement instanceof Statement.If choice) {
                    Label end = new Label();
                    guard(choice.condition(), choice.then(), end);
                    nested(choice.otherwise());
                    method.visitLabel(end);
                } else if (statement instanceof Statement.While loop) {
                    Label top = new Label();
                    method.visitLabel(top);
                    write(loop.head());
                    guard(loop.condition(), loop.body(), top);
                } else if (statement instanceof Statement.Count loop) {
                    count(loop);
                } else if (statement instanceof Statement.Run run) {
                    method.visitVarInsn(ALOAD, 0);
                    method.visitMethodInsn(INVOKESPECIAL, NAME, "run" + run.subroutine(), "()V", false);
                }
            }
        }

        /** A block's locals are free again after it. Those past the first 256 take twice the code, and HotSpot compiles no long method. */
        private void nested(List<Statement> block) {
            int outside = locals.size();
            write(block);
            locals.values().removeIf(local -> local > outside);
        }

        private void count(Statement.Count loop) {
            Label top = new Label();
            Label end = new Label();
            push(loop.first());
            pop(loop.counter());
            method.visitLabel(top);
            push(loop.counter());
            push(loop.end());
            method.visitJumpInsn(IF_ICMPGE, end);
            nested(loop.body());
            method.visitIincInsn(requireNonNull(locals.get(loop.counter())), 1);
            method.visitJumpInsn(GOTO, top);
            method.visitLabel(end);
        }

        /** If the condition holds, runs the block and goes on from the label. */
        private void guard(Node condition, List<Statement> block, Label next) {
            Label skipped = new Label();
            push(condition);
            method.visitJumpInsn(IFEQ, skipped);
            nested(block);
            method.visitJumpInsn(GOTO, next);
            method.visitLabel(skipped);
        }

        private void compute(Node node) {
            if (node.payload instanceof Script.Place place) {
                address(place);
                if (place.isArgument()) {
                    method.visitInsn(FALOAD);
                } else {
                    method.visitFieldInsn(GETFIELD, NAME, "v" + place.index(), "F");
                }
            } else if (node.payload instanceof Script.Cell cell) {
                array("tables", cell.table());
                push(node.arguments.get(0));
                method.visitLdcInsn(cell.offset());
                method.visitInsn(IADD);
                method.visitInsn(FALOAD);
            } else {
                new ScalarOps(method).write(node.op, node.distance(), i -> push(node.arguments.get(i)));
            }
            pop(node);
        }

        private void pop(Node node) {
            locals.putIfAbsent(node, locals.size() + 1);
            method.visitVarInsn(node.op.type == Op.Type.FLOAT ? FSTORE : ISTORE, requireNonNull(locals.get(node)));
        }

        private void assign(Script.Place place, Node value) {
            address(place);
            push(value);
            if (place.isArgument()) {
                method.visitInsn(FASTORE);
            } else {
                method.visitFieldInsn(PUTFIELD, NAME, "v" + place.index(), "F");
            }
        }

        /** Pushes an argument's array and index, or a variable's object. */
        private void address(Script.Place place) {
            if (place.isArgument()) {
                array("arguments", place.index());
            }
            method.visitVarInsn(ALOAD, 0);
            if (place.isArgument()) {
                method.visitFieldInsn(GETFIELD, BASE, "row", "I");
            }
        }

        private void array(String field, int index) {
            method.visitVarInsn(ALOAD, 0);
            method.visitFieldInsn(GETFIELD, BASE, field, "[[F");
            method.visitLdcInsn(index);
            method.visitInsn(AALOAD);
        }

        private void push(Node node) {
            boolean isFloat = node.op.type == Op.Type.FLOAT;
            if (!(node.payload instanceof Node.Constant constant)) {
                method.visitVarInsn(isFloat ? FLOAD : ILOAD, requireNonNull(locals.get(node)));
            } else if (isFloat) {
                method.visitLdcInsn(Float.intBitsToFloat(constant.bits()));
            } else {
                method.visitLdcInsn(constant.bits());
            }
        }
    }
}
