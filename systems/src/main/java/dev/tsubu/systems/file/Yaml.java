package dev.tsubu.systems.file;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.CharacterCodingException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import org.snakeyaml.engine.v2.api.Dump;
import org.snakeyaml.engine.v2.api.DumpSettings;
import org.snakeyaml.engine.v2.api.LoadSettings;
import org.snakeyaml.engine.v2.api.lowlevel.Compose;
import org.snakeyaml.engine.v2.api.lowlevel.Parse;
import org.snakeyaml.engine.v2.common.FlowStyle;
import org.snakeyaml.engine.v2.events.CollectionEndEvent;
import org.snakeyaml.engine.v2.events.CollectionStartEvent;
import org.snakeyaml.engine.v2.exceptions.MarkedYamlEngineException;
import org.snakeyaml.engine.v2.exceptions.YamlEngineException;
import org.snakeyaml.engine.v2.nodes.MappingNode;
import org.snakeyaml.engine.v2.nodes.Node;
import org.snakeyaml.engine.v2.nodes.SequenceNode;
import org.snakeyaml.engine.v2.nodes.Tag;

/** Turns a file into nodes, within the limits, and plain values into a file. No tag is followed, so nothing is ever made but nodes. */
final class Yaml {
    static final int DEEPEST = 40;

    private static final int LARGEST_FILE = 8 << 20;
    private static final int MOST_ALIASES = 10_000;

    /** The most values in a file, with each alias counted as all that it stands for. */
    private static final int MOST_VALUES = 2_000_000;

    private static final Set<Tag> PLAIN_TAGS =
            Set.of(Tag.MAP, Tag.SEQ, Tag.STR, Tag.INT, Tag.FLOAT, Tag.BOOL, Tag.NULL, Tag.MERGE, Tag.ENV_TAG);

    private Yaml() {}

    static Entry read(Path path) throws IOException {
        String file = path.toString();
        byte[] bytes;
        try (InputStream in = Files.newInputStream(path)) {
            bytes = in.readNBytes(LARGEST_FILE + 1);
        }
        if (bytes.length > LARGEST_FILE) {
            throw new SceneFileException(
                    file, Optional.empty(), "a scene file may be at most " + (LARGEST_FILE >> 20) + " MB");
        }
        LoadSettings settings = LoadSettings.builder()
                .setLabel(file)
                .setAllowNonScalarKeys(true)
                .setCodePointLimit(LARGEST_FILE)
                .setBufferSize(1 << 16)
                .setMaxAliasesForCollections(MOST_ALIASES)
                .build();
        try {
            checkDepth(file, new Parse(settings).parseInputStream(new ByteArrayInputStream(bytes)));
            Node root = new Compose(settings)
                    .composeInputStream(new ByteArrayInputStream(bytes))
                    .orElseThrow(() -> new SceneFileException(
                            file, Optional.empty(), "the file is empty; a scene file starts with 'tsubu: 1'"));
            checkValues(file, root);
            return new Entry(file, root, "the file", 0);
        } catch (MarkedYamlEngineException e) {
            throw new SceneFileException(
                    file,
                    e.getProblemMark(),
                    e.getProblem()
                            + e.getContextMark()
                                    .map(mark -> ", " + e.getContext() + " from line " + (mark.getLine() + 1))
                                    .orElse(""));
        } catch (YamlEngineException e) {
            throw new SceneFileException(
                    file,
                    Optional.empty(),
                    e.getCause() instanceof CharacterCodingException
                            ? "it is not UTF-8 text; save it as that"
                            : String.valueOf(e.getMessage()));
        }
    }

    /** The composer recurses, so this must be known before it starts. */
    private static void checkDepth(String file, Iterable<org.snakeyaml.engine.v2.events.Event> events) {
        int depth = 0;
        for (org.snakeyaml.engine.v2.events.Event event : events) {
            depth += event instanceof CollectionStartEvent ? 1 : event instanceof CollectionEndEvent ? -1 : 0;
            if (depth > DEEPEST) {
                throw new SceneFileException(
                        file, event.getStartMark(), "the file nests more than " + DEEPEST + " levels deep");
            }
        }
    }

    private static void checkValues(String file, Node root) {
        Deque<Node> open = new ArrayDeque<>(List.of(root));
        for (int seen = 0; !open.isEmpty(); seen++) {
            Node node = open.pop();
            if (seen + open.size() > MOST_VALUES) {
                throw new SceneFileException(
                        file,
                        node.getStartMark(),
                        String.format(
                                Locale.ROOT,
                                "the file has more than %,d values, counting what its aliases stand for",
                                MOST_VALUES));
            } else if (!PLAIN_TAGS.contains(node.getTag())) {
                throw new SceneFileException(
                        file, node.getStartMark(), "a scene file is data, and cannot have the tag " + node.getTag());
            } else if (node instanceof SequenceNode sequence) {
                open.addAll(sequence.getValue());
            } else if (node instanceof MappingNode mapping) {
                mapping.getValue().forEach(pair -> open.addAll(List.of(pair.getKeyNode(), pair.getValueNode())));
            }
        }
    }

    static String write(Object tree) {
        return new Dump(DumpSettings.builder()
                        .setWidth(120)
                        .setDereferenceAliases(true)
                        .build())
                .dumpToString(tree);
    }

    /** Writes a value on one line. */
    static String line(Object tree) {
        return new Dump(DumpSettings.builder()
                        .setDefaultFlowStyle(FlowStyle.FLOW)
                        .setSplitLines(false)
                        .setDereferenceAliases(true)
                        .build())
                .dumpToString(tree)
                .strip();
    }
}
