package dev.tsubu.engine.internal.compile;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * Records a procedure: statements for one row, with true branches and loops. A node is computed where a statement first
 * needs it, but a variable is read at the moment of asking.
 */
public final class Script {
    /** The last is where it starts, once it is finished. */
    final List<List<Statement>> subroutines = new ArrayList<>();

    int arguments;
    int variables;
    int tables;

    private List<Statement> block = new ArrayList<>();

    /** The nodes that have a value in this block. */
    private Set<Node> known = new HashSet<>();

    private @Nullable Class<? extends ScriptKernel> kernel;

    /** Where a float is kept: in an argument, which the caller sees afterwards, or in a variable. */
    public record Place(boolean isArgument, int index) {}

    /** A value in one of the call's tables, so far beyond the index that the node's argument gives. */
    record Cell(int table, int offset) {}

    public Place argument() {
        return new Place(true, arguments++);
    }

    public Place variable() {
        return new Place(false, variables++);
    }

    public Node read(Place place) {
        Node node = new Node(Node.mark(), Op.VARIABLE, place, List.of());
        block.add(new Statement.Compute(node));
        known.add(node);
        return node;
    }

    public Node lookUp(int table, Node start, int offset) {
        tables = Math.max(tables, table + 1);
        return new Node(Node.mark(), Op.LOOK_UP, new Cell(table, offset), List.of(start));
    }

    public void assign(Place place, Node value) {
        need(value);
        block.add(new Statement.Assign(place, value));
    }

    public void when(Node condition, Runnable then, Runnable otherwise) {
        need(condition);
        block.add(new Statement.If(condition, nested(known, then), nested(known, otherwise)));
    }

    public void repeat(Supplier<Node> condition, Runnable body) {
        List<Statement> outer = block;
        Set<Node> knownOutside = known;
        block = new ArrayList<>();
        known = new HashSet<>(known);
        Node holds = condition.get();
        need(holds);
        outer.add(new Statement.While(block, holds, nested(known, body)));
        block = outer;
        known = knownOutside;
    }

    public void count(Node first, Node end, Consumer<Node> body) {
        need(first);
        need(end);
        Node counter = Node.of(Op.COUNTER);
        block.add(new Statement.Count(counter, first, end, nested(known, () -> {
            known.add(counter);
            body.accept(counter);
        })));
    }

    /** Records a subroutine, and returns what records a run of it. */
    public Runnable subroutine(Runnable body) {
        subroutines.add(nested(Set.of(), body));
        Statement run = new Statement.Run(subroutines.size() - 1);
        return () -> block.add(run);
    }

    public void finish() {
        subroutines.add(block);
    }

    /** Returns a new object that runs it, for one thread. */
    synchronized ScriptKernel newKernel() {
        if (kernel == null) {
            kernel = new ScriptWriter(this).define();
        }
        try {
            return kernel.getDeclaredConstructor().newInstance();
        } catch (ReflectiveOperationException e) {
            throw new LinkageError("A generated procedure did not load", e);
        }
    }

    private List<Statement> nested(Set<Node> visible, Runnable body) {
        List<Statement> outer = block;
        Set<Node> knownOutside = known;
        List<Statement> inner = new ArrayList<>();
        block = inner;
        known = new HashSet<>(visible);
        body.run();
        block = outer;
        known = knownOutside;
        return inner;
    }

    private void need(Node node) {
        if (node.payload instanceof Node.Constant || known.contains(node)) {
            return;
        }
        if (node.op == Op.VARIABLE || node.op == Op.COUNTER) {
            throw new IllegalStateException(
                    "A variable's value is used outside the block or subroutine that read it; read it again there");
        }
        if (node.op.isLoad() || node.op.isUniform() || node.payload instanceof Gather.Field) {
            throw new IllegalStateException(
                    "A procedure uses a particle's value or a setting directly; take it as an input");
        }
        node.arguments.forEach(this::need);
        block.add(new Statement.Compute(node));
        known.add(node);
    }
}
