package dev.tsubu.engine.internal.compile;

import java.util.List;

/** One step of a {@link Script}. */
sealed interface Statement {
    /** Gives a node its value, for the rest of the block. */
    record Compute(Node node) implements Statement {}

    record Assign(Script.Place place, Node value) implements Statement {}

    record If(Node condition, List<Statement> then, List<Statement> otherwise) implements Statement {}

    /** Runs the head, which computes the condition, and then the body, for as long as that holds. */
    record While(List<Statement> head, Node condition, List<Statement> body) implements Statement {}

    /** Runs the body with the counter at each integer from the first up to but not including the end. */
    record Count(Node counter, Node first, Node end, List<Statement> body) implements Statement {}

    record Run(int subroutine) implements Statement {}
}
