package dev.tsubu.engine.internal.compile;

import java.util.List;

/**
 * One operation of a piece. It names no column and holds no number, so a list of them is a structure that any number
 * of groups can share.
 *
 * @param arguments positions of earlier instructions
 * @param operand the distance of a shift, or the port through which a uniform or an array is wired
 * @param shift for a load or a store, which of {@link Scratch#shifts} moves it
 */
record Instruction(Op op, List<Integer> arguments, int operand, int shift) {
    int argument(int position) {
        return arguments.get(position);
    }
}
