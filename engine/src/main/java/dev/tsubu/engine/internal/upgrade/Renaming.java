package dev.tsubu.engine.internal.upgrade;

import static java.util.Objects.requireNonNull;

import dev.tsubu.engine.internal.item.Item;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/**
 * What became of the names of one class of format 1.
 *
 * @param fields the new names of those that have one; empty for a field that is left out
 */
record Renaming(String type, boolean isCode, Map<String, String> fields) {
    private static final String PREFIX = "dev.tsubu.";
    private static final Map<String, Renaming> TABLE = readTable();

    /** The one class of ours that has state and that users could extend. Its fields come after a subclass's. */
    private static final Map<String, String> PLACED =
            requireNonNull(TABLE.get(PREFIX + "systems.motion.Placed")).fields;

    static Renaming of(String type) {
        if (!type.startsWith("[")) {
            return TABLE.getOrDefault(type, new Renaming(type, false, Map.of()));
        }
        org.objectweb.asm.Type array = org.objectweb.asm.Type.getType(type);
        String element = array.getElementType().getClassName();
        return new Renaming(of(element).type + "[]".repeat(array.getDimensions()), false, Map.of());
    }

    List<String> rename(List<String> names) {
        int own = names.size() - PLACED.size();
        boolean placed = own >= 0 && PLACED.keySet().containsAll(names.subList(own, names.size()));
        return IntStream.range(0, names.size())
                .mapToObj(i -> (placed && i >= own ? PLACED : fields).getOrDefault(names.get(i), names.get(i)))
                .toList();
    }

    private static Map<String, Renaming> readTable() {
        Map<String, Renaming> table = new HashMap<>();
        try (InputStream in = requireNonNull(Renaming.class.getResourceAsStream("version-1.txt"))) {
            new String(in.readAllBytes(), StandardCharsets.UTF_8)
                    .lines()
                    .filter(line -> !line.startsWith("#"))
                    .map(line -> line.split(" *\\| *", -1))
                    .forEach(cells -> table.put(
                            PREFIX + cells[0],
                            new Renaming(
                                    Item.KIND + cells[1],
                                    cells.length > 2 && cells[2].equals("code"),
                                    Arrays.stream(cells)
                                            .skip(2)
                                            .map(cell -> cell.split(" *> *", -1))
                                            .filter(pair -> pair.length == 2)
                                            .collect(Collectors.toMap(pair -> pair[0], pair -> pair[1])))));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        return table;
    }
}
