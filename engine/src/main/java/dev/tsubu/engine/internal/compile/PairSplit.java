package dev.tsubu.engine.internal.compile;

import static java.util.Objects.requireNonNull;

import dev.tsubu.engine.column.Column;
import dev.tsubu.engine.column.FloatColumn;
import dev.tsubu.engine.column.IntColumn;
import java.util.Collections;
import java.util.IdentityHashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;

/**
 * Divides the terms of a loop over others into what depends on the pair, and what depends on the row alone and so is worked
 * out once, before the loop.
 */
public final class PairSplit {
    /** What is worked out before the loop, each into a column of its own. */
    public final Map<Column, Node> ahead = new LinkedHashMap<>();

    /** For each column of options that the loop reads: where those are. */
    public final Map<Column, List<Column>> options = new LinkedHashMap<>();

    /** For each column that says which option the other chooses: what it is made from. */
    public final Map<Column, Choice> choosers = new LinkedHashMap<>();

    private final Map<Node, Choice> choices;
    private final Set<Node> ofPair = Collections.newSetFromMap(new IdentityHashMap<>());
    private final Set<Node> ofRow = Collections.newSetFromMap(new IdentityHashMap<>());
    private final IdentityHashMap<Node, Node> rewritten = new IdentityHashMap<>();
    private final Map<Total, Node> totals = new LinkedHashMap<>();

    /** A value that is one of some options, by what the other has in a column. */
    public record Choice(IntColumn column, List<Node> options) {}

    /** Takes the totals, and those of their nodes that are choices. */
    public PairSplit(Map<Total, Node> terms, Map<Node, Choice> choices) {
        this.choices = choices;
        List<Node> all = Node.inOrder(new Expression(terms, null, List.of()).stores());
        for (Node node : all) {
            if (node.op.readsOther() || node.arguments.stream().anyMatch(ofPair::contains)) {
                ofPair.add(node);
            } else if (node.op.isLoad() || node.arguments.stream().anyMatch(ofRow::contains)) {
                ofRow.add(node);
            }
        }
        terms.forEach((total, term) -> totals.put(
                new Total(total.index(), total.op(), total.key() == null ? null : rewrite(total.key())),
                rewrite(term)));
    }

    /** The columns of the row's own that these read. */
    public static Set<Column> loadedBy(List<Node> nodes) {
        return Node.inOrder(nodes).stream()
                .filter(node -> node.payload instanceof Column)
                .map(node -> (Column) requireNonNull(node.payload))
                .collect(Collectors.toCollection(LinkedHashSet::new));
    }

    /** Whether a value depends on the other of a pair. */
    public static boolean readsOther(Node node) {
        return Node.inOrder(List.of(node)).stream().anyMatch(each -> each.op.readsOther());
    }

    public Expression loop() {
        return new Expression(totals, null, List.of());
    }

    private Node rewrite(Node node) {
        Node known = rewritten.get(node);
        if (known == null) {
            known = ofPair.contains(node)
                    ? rewritePair(node)
                    : !ofRow.contains(node) || node.op.isLoad()
                            ? node
                            : node.unpacked(Node.loadAt(node.serial, setAside(node)));
            rewritten.put(node, known);
        }
        return known;
    }

    private Node rewritePair(Node node) {
        Choice choice = choices.get(node);
        if (choice == null || choice.options.stream().anyMatch(ofPair::contains)) {
            return new Node(
                    node.serial,
                    node.op,
                    node.payload,
                    node.arguments.stream().map(this::rewrite).toList());
        }
        Column chooser = new IntColumn("choice", Column.Kind.TEMPORARY);
        Column table = new FloatColumn("options", Column.Kind.TEMPORARY);
        choosers.put(chooser, choice);
        options.put(table, choice.options.stream().map(this::setAside).toList());
        return new Node(node.serial, Op.CHOSEN, new Other(chooser, table), List.of());
    }

    private Column setAside(Node node) {
        Column column = new FloatColumn("before the loop", Column.Kind.TEMPORARY);
        ahead.put(column, node.packed());
        return column;
    }
}
