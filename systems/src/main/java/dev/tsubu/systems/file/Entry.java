package dev.tsubu.systems.file;

import dev.tsubu.engine.setting.Names;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import org.apache.commons.lang3.StringUtils;
import org.snakeyaml.engine.v2.nodes.MappingNode;
import org.snakeyaml.engine.v2.nodes.Node;
import org.snakeyaml.engine.v2.nodes.NodeTuple;
import org.snakeyaml.engine.v2.nodes.ScalarNode;
import org.snakeyaml.engine.v2.nodes.SequenceNode;

/** A value in a scene file, which knows its line and the key that it is under. */
record Entry(String file, Node node, String key, int depth) {
    /** The entries of a mapping, by the names that were allowed. */
    Map<String, Entry> fields(String kind, Collection<String> allowed) {
        Map<String, Entry> fields = new LinkedHashMap<>();
        for (NodeTuple pair : pairs()) {
            Entry name = child(pair.getKeyNode(), key);
            if (name.text().matches("\\d+") && child(pair.getValueNode(), key).isEmpty()) {
                throw name.decimalComma();
            }
            String known = name.oneOf(kind, allowed);
            name.require(
                    fields.put(known, child(pair.getValueNode(), known)) == null, "'" + known + "' is given twice");
        }
        return fields;
    }

    /** The entries of a mapping whose keys are the user's own names. */
    Map<String, Entry> named() {
        Map<String, Entry> entries = new LinkedHashMap<>();
        for (NodeTuple pair : pairs()) {
            Entry name = child(pair.getKeyNode(), key);
            name.require(
                    entries.put(name.text(), child(pair.getValueNode(), name.text())) == null,
                    "'" + name.text() + "' is given twice");
        }
        return entries;
    }

    private List<NodeTuple> pairs() {
        require(isMapping() || isEmpty(), key + " must hold keys with values, such as {name: value}");
        return node instanceof MappingNode mapping ? mapping.getValue() : List.of();
    }

    /** The items of a list. Anything else is a list of one. */
    List<Entry> items() {
        if (!(node instanceof SequenceNode sequence)) {
            return isEmpty() ? List.of() : List.of(this);
        }
        List<Entry> items =
                sequence.getValue().stream().map(item -> child(item, key)).toList();
        // In [1,5, 2] the first comma is tight and the second is not, which is how a decimal comma looks.
        List<Integer> tight = IntStream.range(1, items.size())
                .filter(i -> items.get(i).follows(items.get(i - 1)))
                .boxed()
                .toList();
        for (int i : tight.size() < items.size() - 1 ? tight : List.<Integer>of()) {
            if (items.get(i).matches("\\d+") && items.get(i - 1).matches("[-+]?\\d+")) {
                throw items.get(i).decimalComma();
            }
        }
        return items;
    }

    private boolean follows(Entry other) {
        return node.getStartMark().orElseThrow().getIndex()
                == other.node.getEndMark().orElseThrow().getIndex() + 1;
    }

    private boolean matches(String pattern) {
        return node instanceof ScalarNode scalar && scalar.getValue().matches(pattern);
    }

    boolean isMapping() {
        return node instanceof MappingNode;
    }

    boolean isList() {
        return node instanceof SequenceNode;
    }

    boolean isEmpty() {
        return node instanceof ScalarNode scalar && scalar.isPlain() && matches("|~|null");
    }

    String text() {
        require(node instanceof ScalarNode, key + " must be a single value, not a list or a mapping");
        return ((ScalarNode) node).getValue().strip();
    }

    /** Returns the choice that the text is or, failing that, spells in another case or with its words joined otherwise. */
    String oneOf(String kind, Collection<String> choices) {
        String typed = Names.plain(text());
        return choices.contains(text())
                ? text()
                : choices.stream()
                        .filter(choice -> Names.plain(choice).equals(typed))
                        .findFirst()
                        .orElseThrow(() -> unknown(kind, text(), choices));
    }

    /** Throws unless the name is one of the choices, to the letter. */
    void requireKnown(String kind, String name, Collection<String> choices) {
        if (!choices.contains(name)) {
            throw unknown(kind, name, choices);
        }
    }

    private SceneFileException unknown(String kind, String name, Collection<String> choices) {
        return error(String.valueOf(
                Names.unknown(kind, StringUtils.abbreviate(name, 60), choices).getMessage()));
    }

    double number() {
        if (matches("[-+]?\\d*,\\d+")) {
            throw decimalComma();
        }
        require(
                matches("\\s*[-+]?(\\d+\\.?\\d*|\\.\\d+)([eE][-+]?\\d+)?\\s*"),
                key + " is '" + StringUtils.abbreviate(text(), 60) + "' but must be a number");
        return Double.parseDouble(text());
    }

    private SceneFileException decimalComma() {
        return error(
                key
                        + " seems to have a decimal comma, or one between thousands; write 1.5 or 1500, and a space after each comma of a list");
    }

    void require(boolean condition, String otherwise) {
        if (!condition) {
            throw error(otherwise);
        }
    }

    /** Runs code that checks its arguments, and gives its complaint this line. */
    <T> T blame(Supplier<T> action) {
        try {
            return action.get();
        } catch (SceneFileException e) {
            throw e;
        } catch (IllegalArgumentException | IllegalStateException e) {
            throw error(String.valueOf(e.getMessage()));
        }
    }

    void blameFor(Runnable action) {
        blame(() -> {
            action.run();
            return this;
        });
    }

    SceneFileException error(String cause) {
        return new SceneFileException(file, node.getStartMark(), cause);
    }

    private Entry child(Node child, String under) {
        require(depth < Limits.DEEPEST, "the file nests more than " + Limits.DEEPEST + " levels deep");
        return new Entry(file, child, under, depth + 1);
    }
}
