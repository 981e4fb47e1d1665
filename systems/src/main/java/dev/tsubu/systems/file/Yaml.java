package dev.tsubu.systems.file;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.CharacterCodingException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;
import org.snakeyaml.engine.v2.api.Dump;
import org.snakeyaml.engine.v2.api.DumpSettings;
import org.snakeyaml.engine.v2.api.LoadSettings;
import org.snakeyaml.engine.v2.api.YamlUnicodeReader;
import org.snakeyaml.engine.v2.api.lowlevel.Parse;
import org.snakeyaml.engine.v2.common.FlowStyle;
import org.snakeyaml.engine.v2.composer.Composer;
import org.snakeyaml.engine.v2.exceptions.MarkedYamlEngineException;
import org.snakeyaml.engine.v2.exceptions.YamlEngineException;
import org.snakeyaml.engine.v2.nodes.MappingNode;
import org.snakeyaml.engine.v2.nodes.Node;
import org.snakeyaml.engine.v2.parser.ParserImpl;
import org.snakeyaml.engine.v2.scanner.StreamReader;
import org.snakeyaml.engine.v2.schema.CoreSchema;

/** Turns a file into nodes, within the limits, and plain values into a file. No tag is followed, so nothing is ever made but nodes. */
final class Yaml {
    private static final int LARGEST_FILE = 8 << 20;
    private static final int MOST_ALIASES = 10_000;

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
                .setSchema(new CoreSchema()) // the one that has merge keys
                .setAllowNonScalarKeys(true)
                .setCodePointLimit(LARGEST_FILE)
                .setBufferSize(1 << 16)
                .setMaxAliasesForCollections(MOST_ALIASES)
                .build();
        try {
            new Parse(settings)
                    .parseInputStream(new ByteArrayInputStream(bytes))
                    .forEach(new Limits(file)::check);
            Node root = compose(file, bytes, settings)
                    .orElseThrow(() -> new SceneFileException(
                            file, Optional.empty(), "the file is empty; a scene file starts with 'tsubu: 1'"));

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

    /** Overrides the composer's complaint about a merge key, which gives the line of whatever follows the mapping. */
    private static Optional<Node> compose(String file, byte[] bytes, LoadSettings settings) {
        StreamReader text = new StreamReader(settings, new YamlUnicodeReader(new ByteArrayInputStream(bytes)));
        return new Composer(settings, new ParserImpl(settings, text)) {
            @Override
            protected MappingNode asMappingNode(Node merged) {
                if (merged instanceof MappingNode mapping) {
                    return mapping;
                }
                throw new SceneFileException(
                        file, merged.getStartMark(), "'<<' takes a mapping or a list of them, as in <<: *name");
            }
        }.getSingleNode();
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
