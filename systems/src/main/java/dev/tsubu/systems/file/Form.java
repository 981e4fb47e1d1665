package dev.tsubu.systems.file;

import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;
import org.apache.commons.lang3.StringUtils;

/** How one type of value is read from a scene file, written to one, and described in the schema. */
interface Form {
    Object read(Entry entry, Reading reading);

    /** Returns maps, lists, strings, numbers and booleans. Paths are written relative to the folder. */
    Object write(Object value, Path folder);

    /** Returns its JSON Schema, and adds any definitions that that refers to. */
    Object schema(Map<String, Object> definitions);

    /** Makes a map that keeps the order of its keys, which alternate with their values. */
    static Map<String, Object> map(Object... keysAndValues) {
        Map<String, Object> map = new LinkedHashMap<>();
        for (int i = 0; i < keysAndValues.length; i += 2) {
            map.put((String) keysAndValues[i], keysAndValues[i + 1]);
        }
        return map;
    }

    static Object anyOf(Object... schemas) {
        return map("anyOf", List.of(schemas));
    }

    /** The schema of a mapping that has no keys but these. It may be left empty. */
    static Map<String, Object> mapping(Map<String, Object> properties) {
        return map("type", List.of("object", "null"), "additionalProperties", false, "properties", properties);
    }

    /** Returns a reference to a definition, which is made the first time. It may refer to itself. */
    static Object defined(String name, Map<String, Object> definitions, Supplier<Object> schema) {
        if (definitions.putIfAbsent(name, true) == null) {
            definitions.put(name, schema.get());
        }
        return map("$ref", "#/$defs/" + name);
    }

    /** A class's name as a key: "SpringAnchor" is "springAnchor". */
    static String keyOf(Class<?> type) {
        return StringUtils.uncapitalize(type.getSimpleName());
    }
}
