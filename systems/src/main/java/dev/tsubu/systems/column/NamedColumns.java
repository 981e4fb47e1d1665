package dev.tsubu.systems.column;

import dev.tsubu.engine.Group;
import dev.tsubu.engine.column.Column;
import dev.tsubu.engine.column.VectorColumn;
import dev.tsubu.engine.setting.Names;
import java.lang.reflect.Field;
import java.lang.reflect.Modifier;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * The columns of a group that users can name: those of its state, and the {@link Column.Kind#DISPLAY} ones that its
 * components hold in public constants. The axes of a vector are named as in "velocity.x".
 */
public final class NamedColumns {
    private static final ClassValue<List<Column>> CONSTANTS = new ClassValue<>() {
        @Override
        protected List<Column> computeValue(Class<?> component) {
            return Arrays.stream(component.getFields())
                    .filter(field -> Modifier.isStatic(field.getModifiers()) && field.trySetAccessible())
                    .flatMap(NamedColumns::columnsIn)
                    .filter(column -> column.kind() == Column.Kind.DISPLAY)
                    .toList();
        }
    };

    private NamedColumns() {}

    /** Returns them by name, the state first. One whose name is already taken gets a number after it. */
    public static Map<String, Column> of(Group group) {
        Stream<Column> display = group.components().stream()
                .flatMap(component -> CONSTANTS.get(component.getClass()).stream())
                .filter(group::has)
                .distinct();
        Map<String, Column> named = new LinkedHashMap<>();
        Stream.concat(group.stateColumns().stream(), display)
                .forEach(column -> named.put(Names.free(column.name(), named.keySet()), column));
        return named;
    }

    /** Finds a column, or throws an error that lists those that the group has. */
    public static Column find(Group group, String name) {
        Map<String, Column> named = of(group);
        Column column = named.get(name);
        if (column == null) {
            throw Names.unknown("column", name, named.keySet());
        }
        return column;
    }

    private static Stream<Column> columnsIn(Field constant) {
        try {
            Object value = constant.get(null);
            return value instanceof VectorColumn vector
                    ? IntStream.range(0, 3).mapToObj(vector::axis)
                    : value instanceof Column column ? Stream.of(column) : Stream.empty();
        } catch (IllegalAccessException e) {
            throw new LinkageError(constant.toString(), e);
        }
    }
}
