package dev.tsubu.systems.file;

import dev.tsubu.engine.Layers;
import dev.tsubu.systems.collide.Solid;
import dev.tsubu.systems.emit.Cycle;
import dev.tsubu.systems.emit.Shape;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;

/** Describes the scene file format, from the declarations of a vocabulary's components. */
public final class Reference {
    private Reference() {}

    /** Returns the JSON Schema, as maps and lists. */
    public static Map<String, Object> schema(Vocabulary vocabulary) {
        Map<String, Object> definitions = new TreeMap<>();
        Map<String, Object> components = new LinkedHashMap<>();
        vocabulary
                .byKey
                .keySet()
                .forEach(key -> components.put(key, vocabulary.formOf(key).schema(definitions)));
        Map<String, Object> group = new LinkedHashMap<>(components);
        Blueprint.FILLINGS.forEach(
                (key, type) -> group.put(key, Forms.listOf(new ObjectForm(type)).schema(definitions)));
        Map<String, Object> entity = new LinkedHashMap<>(components);
        entity.put("fills", Form.map("type", "string"));
        Map<String, Object> effect = Form.mapping(Form.map(
                "layers",
                named(Form.mapping(components)),
                "play",
                Forms.listOf(new ObjectForm(Parts.Play.class)).schema(definitions)));
        effect.put("required", List.of("layers"));
        Map<String, Object> schema = Form.map(
                "$schema",
                "https://json-schema.org/draft/2020-12/schema",
                "title",
                "Tsubu scene",
                "required",
                List.of("tsubu"));
        schema.putAll(Form.mapping(Form.map(
                "tsubu",
                Form.map("const", SceneFile.VERSION),
                "about",
                Form.map("type", "string"),
                "dimensions",
                Form.map("enum", List.of(2, 3)),
                "step",
                Form.map("type", "number"),
                "camera",
                Form.anyOf(
                        SceneFile.cameraForm(true).schema(definitions),
                        SceneFile.cameraForm(false).schema(definitions)),
                "parameters",
                named(Form.anyOf(
                        Form.map("type", "number"), new ObjectForm(Parts.Parameter.class).schema(definitions))),
                "groups",
                named(Form.mapping(group)),
                "world",
                Form.map("type", "array", "items", Form.mapping(entity)),
                "effects",
                Form.map("type", "array", "items", effect))));
        schema.put("$defs", definitions);
        return schema;
    }

    private static Object named(Object each) {
        return Form.map("type", "object", "additionalProperties", each);
    }

    /** Returns a Markdown page with a table for each component. */
    public static String page(Vocabulary vocabulary) {
        StringBuilder page = new StringBuilder("""
                # Reference

                Every component and setting, as `tsubu reference` prints it. A heading is the component's key in a
                [scene file](scene-files.md); its class has a capital letter. Rows with no meaning are values that have no
                slider; [Effects](effects.md) and [Matter](matter.md) describe them.
                """);
        Map<String, Class<?>> all = new LinkedHashMap<>(new TreeMap<>(vocabulary.byKey));
        all.put("emitter.cycle", Cycle.class);
        all.putAll(Blueprint.FILLINGS);
        all.put("play", Parts.Play.class);
        all.put("parameters", Parts.Parameter.class);
        all.forEach((key, type) -> {
            List<List<String>> rows = new ObjectForm(type).describe();
            page.append("\n## ")
                    .append(key)
                    .append("\n\n")
                    .append(
                            type == Layers.class
                                    ? "A list of names.\n"
                                    : rows.isEmpty()
                                            ? "No settings.\n"
                                            : "| Setting | Default | Values | Meaning |\n|---|---|---|---|\n");
            rows.forEach(row -> page.append("| `")
                    .append(row.get(0))
                    .append("` | ")
                    .append(String.join(" | ", row.subList(1, 4)))
                    .append(" |\n"));
        });
        for (Class<?> type : List.of(Shape.class, Solid.class)) {
            page.append("\n## ")
                    .append(Form.keyOf(type))
                    .append("\n\n| Kind | Keys, with optional ones in brackets |\n|---|---|\n");
            new KindForm(type)
                    .kinds()
                    .forEach((kind, form) -> page.append("| `")
                            .append(kind)
                            .append("` | ")
                            .append(form.keys())
                            .append(" |\n"));
        }
        return page.toString();
    }
}
