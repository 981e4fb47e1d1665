package dev.tsubu.engine.internal.compile;

import java.util.ArrayList;
import java.util.List;
import java.util.function.UnaryOperator;

/**
 * A run of a script from within an expression. Each argument is copied to a place of its own, where the script may change
 * it and from where its result is read.
 */
public record Call(Script script, List<Gather.Field> tables) {
    /**
     * Returns each argument's value after the script has run, in the rows where the condition is not zero. It must be called
     * within a conditional that has that condition.
     */
    public List<Node> on(Node condition, List<Node> arguments) {
        List<Node> copies = new ArrayList<>(List.of(Node.of(Op.ARGUMENT, condition)));
        arguments.forEach(argument -> copies.add(Node.of(Op.ARGUMENT, argument)));
        Node call = new Node(Node.mark(), Op.CALL, this, List.copyOf(copies));
        return copies.stream()
                .skip(1)
                .map(copy -> Node.of(Op.RESULT, call, copy))
                .toList();
    }

    Call withTables(UnaryOperator<Gather.Field> change) {
        return new Call(script, tables.stream().map(change).toList());
    }

    /** Returns this thread's kernel, with the tables as they are now. */
    ScriptKernel kernel(Registers registers, Scratch scratch) {
        ScriptKernel kernel = scratch.kernels.get(script);
        if (kernel == null) {
            kernel = script.newKernel();
            kernel.arguments = new float[script.arguments][];
            kernel.tables = new float[script.tables][];
            scratch.kernels.put(script, kernel);
        }
        for (int i = 0; i < script.tables; i++) {
            kernel.tables[i] = registers.cellsOf(tables.get(i));
        }
        return kernel;
    }

    /**
     * Runs it on those rows of the listed vectors that meet the condition.
     *
     * @param slots the scratch slot of the condition, and then that of each argument
     */
    void run(int[] slots, Registers registers, int from, int to, Scratch scratch) {
        ScriptKernel kernel = kernel(registers, scratch);
        for (int i = 1; i < slots.length; i++) {
            kernel.arguments[i - 1] = scratch.slots[slots[i]];
        }
        float[] condition = scratch.slots[slots[0]];
        for (int i = 0; i < scratch.vectorCount; i++) {
            int first = scratch.vectors[i] - from;
            for (int row = first, end = Math.min(to - from, first + scratch.listedWidth); row < end; row++) {
                if (condition[row] != 0) {
                    kernel.row = row;
                    kernel.run();
                }
            }
        }
    }
}
