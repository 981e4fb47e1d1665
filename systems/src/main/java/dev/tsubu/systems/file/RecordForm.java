package dev.tsubu.systems.file;

import static java.util.Objects.requireNonNull;

import java.lang.reflect.Constructor;
import java.lang.reflect.Parameter;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Collectors;

/**
 * A record, as a mapping of the parameters of any of its public constructors.
 *
 * @param defaults the values of parts that may be left out
 */
record RecordForm(Class<?> type, Map<String, Object> defaults) implements Form {
    RecordForm(Class<?> type) {
        this(type, Map.of());
    }

    /** Lists its keys, with those that may be left out in brackets. */
    String keys() {
        List<String> needed = namesOf(constructors().get(0));
        return parts().keySet().stream()
                .map(name -> needed.contains(name) ? name : "(" + name + ")")
                .collect(Collectors.joining(", "));
    }

    private Map<String, Form> parts() {
        Map<String, Form> parts = new LinkedHashMap<>();
        Arrays.stream(type.getRecordComponents())
                .forEach(part -> parts.put(part.getName(), Forms.require(part.getGenericType())));
        return parts;
    }

    /** Shortest first. */
    private List<Constructor<?>> constructors() {
        Set<String> names = parts().keySet();
        return Arrays.stream(type.getConstructors())
                .filter(constructor -> names.containsAll(namesOf(constructor)))
                .sorted(Comparator.comparingInt(Constructor::getParameterCount))
                .toList();
    }

    private static List<String> namesOf(Constructor<?> constructor) {
        return Arrays.stream(constructor.getParameters())
                .map(Parameter::getName)
                .toList();
    }

    @Override
    public Object read(Entry entry, Reading reading) {
        Map<String, Form> parts = parts();
        Map<String, Entry> given = entry.fields("key of " + entry.key(), parts.keySet());
        Constructor<?> constructor = constructors().stream()
                .filter(each -> namesOf(each).containsAll(given.keySet()))
                .findFirst()
                .orElseThrow(() -> entry.error(type.getName() + " must be public"));
        Object[] arguments = namesOf(constructor).stream()
                .map(name -> {
                    Entry part = given.get(name);
                    entry.require(part != null || defaults.containsKey(name), entry.key() + " needs '" + name + "'");
                    return part == null
                            ? defaults.get(name)
                            : requireNonNull(parts.get(name)).read(part, reading);
                })
                .toArray();
        try {
            return constructor.newInstance(arguments);
        } catch (ReflectiveOperationException e) {
            throw entry.error(
                    String.valueOf(Objects.requireNonNullElse(e.getCause(), e).getMessage()));
        }
    }

    @Override
    public Object write(Object value, Path folder) {
        Map<String, Object> written = new LinkedHashMap<>();
        parts().forEach((name, form) -> {
            try {
                Object part = type.getMethod(name).invoke(value);
                if (!part.equals(defaults.get(name))) {
                    written.put(name, form.write(part, folder));
                }
            } catch (ReflectiveOperationException e) {
                throw new LinkageError(type.getName(), e);
            }
        });
        return written;
    }

    @Override
    public Object schema(Map<String, Object> definitions) {
        Map<String, Object> properties = new LinkedHashMap<>();
        parts().forEach((name, form) -> properties.put(name, form.schema(definitions)));
        Map<String, Object> schema = Form.mapping(properties);
        schema.put(
                "required",
                namesOf(constructors().get(0)).stream()
                        .filter(name -> !defaults.containsKey(name))
                        .toList());
        return schema;
    }
}
