package dev.tsubu.systems.file;

import static java.util.Objects.requireNonNull;

import java.nio.file.Path;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.TreeMap;

/** One of the records that an interface declares, as a mapping of its name to its parts: {@code {ball: {radius: 1}}}. */
record KindForm(Class<?> type) implements Form {
    Map<String, RecordForm> kinds() {
        Map<String, RecordForm> kinds = new TreeMap<>();
        Arrays.stream(type.getClasses())
                .filter(kind -> kind.isRecord() && type.isAssignableFrom(kind))
                .filter(kind -> Arrays.stream(kind.getRecordComponents())
                        .allMatch(part -> Forms.of(part.getGenericType()) != null))
                .forEach(kind -> kinds.put(Form.keyOf(kind), new RecordForm(kind)));
        return kinds;
    }

    @Override
    public Object read(Entry entry, Reading reading) {
        Map<String, RecordForm> kinds = kinds();
        Map<String, Entry> given = entry.fields(Form.keyOf(type), kinds.keySet());
        entry.require(
                given.size() == 1,
                entry.key() + " must have just one of the keys " + String.join(", ", kinds.keySet()));
        Entry kind = given.values().iterator().next();
        return requireNonNull(kinds.get(kind.key())).read(kind, reading);
    }

    @Override
    public Object write(Object value, Path folder) {
        return Form.map(Form.keyOf(value.getClass()), new RecordForm(value.getClass()).write(value, folder));
    }

    @Override
    public Object schema(Map<String, Object> definitions) {
        return Form.defined(Form.keyOf(type), definitions, () -> {
            Map<String, Object> properties = new LinkedHashMap<>();
            kinds().forEach((name, form) -> properties.put(name, form.schema(definitions)));
            Map<String, Object> schema = Form.mapping(properties);
            schema.putAll(Form.map("minProperties", 1, "maxProperties", 1));
            return schema;
        });
    }
}
