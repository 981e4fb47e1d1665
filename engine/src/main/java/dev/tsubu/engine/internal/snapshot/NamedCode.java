package dev.tsubu.engine.internal.snapshot;

import dev.tsubu.engine.column.Column;
import dev.tsubu.engine.column.VectorColumn;
import dev.tsubu.engine.internal.item.Item;
import java.io.File;
import java.lang.reflect.ParameterizedType;
import java.lang.reflect.Type;
import java.nio.file.FileSystems;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.apache.commons.lang3.StringUtils;
import org.jspecify.annotations.Nullable;

/** Columns, classes and paths are not copied, but have a name by which a restore can find them. */
final class NamedCode {
    private static final String SEPARATOR = " = ";

    private NamedCode() {}

    /** Returns an empty text for code that has no name. */
    static String nameOf(Object code) {
        if (code instanceof Column column) {
            return column.name();
        } else if (code instanceof VectorColumn vector) {
            return vector.x().name();
        } else if (code instanceof Class<?> type) {
            return type.isHidden() ? "" : ClassLayout.nameOf(type);
        }
        return code instanceof Path path && path.getFileSystem().equals(FileSystems.getDefault())
                ? path.toString().replace(File.separatorChar, '/')
                : "";
    }

    /** Returns what an {@link Item.Code} says of it. */
    static String sourceOf(Object code) {
        String name = nameOf(code);
        String type = ClassLayout.ofObject(code).type();
        return name.isEmpty() ? type : (code instanceof Path ? Path.class.getName() : type) + SEPARATOR + name;
    }

    static boolean hasName(Item.Code code) {
        return code.source().contains(SEPARATOR);
    }

    /** Format 1 has no names. */
    static boolean matches(Item.Code code, Object live) {
        return code.source()
                .equals(
                        hasName(code)
                                ? sourceOf(live)
                                : ClassLayout.ofObject(live).type());
    }

    /** Returns the one thing that has the name and may go in the slot, if there is one. */
    static @Nullable Object find(Item.Code code, Type slot, Class<?> owner, Classes classes) {
        if (!hasName(code)) {
            return null;
        }
        String type = StringUtils.substringBefore(code.source(), SEPARATOR);
        String name = StringUtils.substringAfter(code.source(), SEPARATOR);
        if (type.equals(Path.class.getName())) {
            return Path.of(name);
        } else if (type.equals(Class.class.getName())) {
            Class<?> found = classes.named(name);
            return slot instanceof ParameterizedType generic
                            && !Slots.rawOf(generic.getActualTypeArguments()[0]).isAssignableFrom(found)
                    ? null
                    : found;
        }
        List<Object> columns = Stream.concat(
                        Stream.of(owner, Slots.rawOf(slot), VectorColumn.class), classes.declarers())
                .flatMap(declarer ->
                        Stream.of(Column.class, VectorColumn.class).flatMap(kind -> Constants.of(declarer, kind)))
                .flatMap(each -> each instanceof VectorColumn vector
                        ? Stream.of(vector, vector.x(), vector.y(), vector.z())
                        : Stream.of(each))
                .filter(each -> Slots.rawOf(slot).isInstance(each) && matches(code, each))
                .distinct()
                .toList();
        return columns.size() == 1 ? columns.get(0) : null;
    }
}
