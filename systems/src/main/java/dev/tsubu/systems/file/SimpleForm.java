package dev.tsubu.systems.file;

import java.nio.file.Path;
import java.util.Map;
import java.util.function.BiFunction;
import java.util.function.Function;

/** A form that is made of three functions. */
record SimpleForm(
        BiFunction<Entry, Reading, Object> reader,
        BiFunction<Object, Path, Object> writer,
        Function<Map<String, Object>, Object> describer)
        implements Form {
    @Override
    public Object read(Entry entry, Reading reading) {
        return entry.blame(() -> reader.apply(entry, reading));
    }

    @Override
    public Object write(Object value, Path folder) {
        return writer.apply(value, folder);
    }

    @Override
    public Object schema(Map<String, Object> definitions) {
        return describer.apply(definitions);
    }
}
