package dev.tsubu.systems.file;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashMap;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.snakeyaml.engine.v2.common.Anchor;
import org.snakeyaml.engine.v2.events.AliasEvent;
import org.snakeyaml.engine.v2.events.CollectionEndEvent;
import org.snakeyaml.engine.v2.events.CollectionStartEvent;
import org.snakeyaml.engine.v2.events.Event;
import org.snakeyaml.engine.v2.events.ScalarEvent;
import org.snakeyaml.engine.v2.nodes.Tag;

/**
 * Refuses YAML that is too deep, too large or more than data, from the parser's events. That must be known before nodes
 * are made, since the composer recurses, and copies what it merges.
 */
final class Limits {
    static final int DEEPEST = 40;

    /** The most values in a file, with each alias counted as all that it stands for. */
    private static final int MOST_VALUES = 2_000_000;

    private static final Set<String> PLAIN_TAGS = Stream.of(
                    Tag.MAP, Tag.SEQ, Tag.STR, Tag.INT, Tag.FLOAT, Tag.BOOL, Tag.NULL, Tag.MERGE, new Tag("!"))
            .map(Tag::getValue)
            .collect(Collectors.toSet());

    private final String file;
    private final Deque<Open> open = new ArrayDeque<>();
    private final Map<Anchor, Integer> sizes = new HashMap<>();
    private int values;

    /** A list or a mapping that has not ended. */
    private record Open(Optional<Anchor> anchor, int valuesBefore) {}

    Limits(String file) {
        this.file = file;
    }

    void check(Event event) {
        if (event instanceof ScalarEvent scalar) {
            checkTag(event, scalar.getTag());
            scalar.getAnchor().ifPresent(sizes::remove);
            values++;
        } else if (event instanceof AliasEvent alias) {
            values += sizes.getOrDefault(alias.getAlias(), 1);
        } else if (event instanceof CollectionStartEvent start) {
            checkTag(event, start.getTag());
            // An alias inside what it stands for has no end.
            start.getAnchor().ifPresent(anchor -> sizes.put(anchor, MOST_VALUES));
            open.push(new Open(start.getAnchor(), values++));
        } else if (event instanceof CollectionEndEvent) {
            Open ended = open.pop();
            ended.anchor.ifPresent(anchor -> sizes.put(anchor, values - ended.valuesBefore));
        }
        if (open.size() > DEEPEST) {
            throw error(event, "the file nests more than " + DEEPEST + " levels deep");
        } else if (values > MOST_VALUES) {
            throw error(
                    event,
                    String.format(
                            Locale.ROOT,
                            "the file has more than %,d values, counting what its aliases stand for",
                            MOST_VALUES));
        }
    }

    private void checkTag(Event event, Optional<String> tag) {
        if (tag.isPresent() && !PLAIN_TAGS.contains(tag.get())) {
            throw error(event, "a scene file is data, and cannot have the tag " + tag.get());
        }
    }

    private SceneFileException error(Event event, String cause) {
        return new SceneFileException(file, event.getStartMark(), cause);
    }
}
