package dev.tsubu.systems.file;

import static java.util.Objects.requireNonNull;

import dev.tsubu.systems.collide.Samples;
import dev.tsubu.systems.collide.TileMap;
import dev.tsubu.systems.collide.Triangles;
import java.io.IOException;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;

/** The forms of what level geometry is made from. */
final class LevelForms {
    private static final Object TEXT = Form.map("type", "string");
    private static final Object LIST = Form.map("type", "array");

    private LevelForms() {}

    static Map<Class<?>, Form> all() {
        return Map.of(
                TileMap.class,
                new SimpleForm(
                        (entry, reading) -> entry.blame(() -> TileMap.of(entry.items().stream()
                                .flatMap(item -> item.text().lines())
                                .toList())),
                        (map, folder) -> ((TileMap) map).lines(),
                        definitions -> Form.anyOf(TEXT, Form.map("type", "array", "items", TEXT))),
                Samples.class,
                new SimpleForm(
                        LevelForms::samples,
                        (samples, folder) -> layersOf((Samples) samples),
                        definitions -> Form.anyOf(TEXT, LIST)),
                Triangles.class,
                new SimpleForm(
                        LevelForms::triangles,
                        (mesh, folder) -> Form.map(
                                "vertices", Forms.require(float[].class).write(((Triangles) mesh).vertices(), folder),
                                "indices", Forms.require(int[].class).write(((Triangles) mesh).indices(), folder)),
                        definitions -> Form.anyOf(TEXT, Form.mapping(Form.map("vertices", LIST, "indices", LIST)))));
    }

    /** An image, or a line of numbers, or a list of lines, or a list of such layers. */
    private static Samples samples(Entry entry, Reading reading) {
        if (!entry.isList()) {
            return entry.blame(() -> Samples.of(reading.image(entry)));
        }
        List<Entry> layers = depthOf(entry) > 2 ? entry.items() : List.of(entry);
        List<Entry> lines = depthOf(entry) > 1
                ? layers.stream().flatMap(layer -> layer.items().stream()).toList()
                : layers;
        int columns = lines.isEmpty() ? 0 : lines.get(0).items().size();
        layers.forEach(layer -> layer.require(
                layer.items().size() == layers.get(0).items().size(),
                "each layer of samples must have as many lines as the first"));
        lines.forEach(line ->
                line.require(line.items().size() == columns, "each line of samples must be as long as the first"));
        float[] values = new float[columns * lines.size()];
        for (int i = 0; i < lines.size(); i++) {
            System.arraycopy(Forms.require(float[].class).read(lines.get(i), reading), 0, values, i * columns, columns);
        }
        return entry.blame(() -> new Samples(columns, lines.size() / layers.size(), values));
    }

    private static int depthOf(Entry entry) {
        return !entry.isList()
                ? 0
                : entry.items().isEmpty() ? 1 : 1 + depthOf(entry.items().get(0));
    }

    private static Object layersOf(Samples samples) {
        return IntStream.range(0, samples.layers())
                .mapToObj(layer -> IntStream.range(0, samples.lines())
                        .mapToObj(line -> IntStream.range(0, samples.columns())
                                .mapToObj(column -> samples.get(column, line, layer))
                                .toList())
                        .toList())
                .toList();
    }

    /** A file, or its vertices and indices. */
    private static Triangles triangles(Entry entry, Reading reading) {
        if (!entry.isMapping()) {
            try {
                return Triangles.read(reading.path(entry, "mesh"));
            } catch (IOException e) {
                throw entry.error(String.valueOf(e.getMessage()));
            }
        }
        Map<String, Entry> parts = entry.fields("key of " + entry.key(), List.of("vertices", "indices"));
        entry.require(parts.size() == 2, entry.key() + " needs 'vertices' and 'indices'");
        float[] vertices = (float[]) Forms.require(float[].class).read(requireNonNull(parts.get("vertices")), reading);
        int[] indices = (int[]) Forms.require(int[].class).read(requireNonNull(parts.get("indices")), reading);
        return entry.blame(() -> new Triangles(vertices, indices));
    }
}
