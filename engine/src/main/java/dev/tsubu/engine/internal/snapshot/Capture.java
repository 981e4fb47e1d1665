package dev.tsubu.engine.internal.snapshot;

import static java.util.Objects.requireNonNull;

import java.io.Serializable;
import java.lang.reflect.Field;
import java.util.ArrayList;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Objects;
import java.util.function.Function;
import org.apache.commons.lang3.SerializationUtils;
import org.jspecify.annotations.Nullable;

/** Copies objects, and all that they can reach, into a list of items. */
public final class Capture {
    private final List<@Nullable Item> items = new ArrayList<>();
    private final IdentityHashMap<Object, Item.Ref> seen = new IdentityHashMap<>();
    private final Function<Object, @Nullable Object> known;
    private final boolean copiesArrays;

    /**
     * Starts with no items.
     *
     * @param known gives the value that stands for a simulation or an entity, and null for anything else
     * @param copiesArrays false if the objects will never change
     */
    public Capture(Function<Object, @Nullable Object> known, boolean copiesArrays) {
        this.known = known;
        this.copiesArrays = copiesArrays;
    }

    public List<Item> items() {
        return items.stream().map(Objects::requireNonNull).toList();
    }

    /** Adds an object that has fields, and returns its place. */
    public int add(Object root) {
        return ((Item.Ref) requireNonNull(valueOf(root, null))).index();
    }

    private @Nullable Object valueOf(@Nullable Object object, @Nullable Field holder) {
        if (object == null) {
            return null;
        }
        Anatomy anatomy = Anatomy.of(object.getClass());
        Object value = anatomy.kind() == Anatomy.Kind.VALUE
                ? object
                : seen.containsKey(object) ? seen.get(object) : known.apply(object);
        if (value != null) {
            return value;
        } else if (anatomy.kind() == Anatomy.Kind.CODE) {
            return Item.Code.of(object);
        }
        Item.Ref ref = new Item.Ref(items.size());
        seen.put(object, ref);
        items.add(null);
        items.set(
                ref.index(),
                new Item(typeOf(object, anatomy), anatomy.names(), contentsOf(object, anatomy, holder), object));
        return ref;
    }

    private static String typeOf(Object object, Anatomy anatomy) {
        if (object instanceof Enum<?> constant) {
            return constant.getDeclaringClass().getName();
        }
        boolean holder = anatomy.kind() == Anatomy.Kind.COLLECTION || anatomy.kind() == Anatomy.Kind.MAP;
        return holder ? Holders.typeOf(object) : object.getClass().getName();
    }

    private Object contentsOf(Object object, Anatomy anatomy, @Nullable Field holder) {
        return switch (anatomy.kind()) {
            case ENUM -> new Object[] {((Enum<?>) object).name()};
            case PRIMITIVES -> copiesArrays ? Anatomy.copyOfPrimitives(object) : object;
            case ARRAY -> valuesOf(((Object[]) object).clone(), holder);
            case COLLECTION, MAP -> valuesOf(Holders.partsOf(object), holder);
            case SERIAL -> SerializationUtils.serialize((Serializable) object);
            case RECORD, PLAIN -> {
                @Nullable Object[] values = new Object[anatomy.fields().size()];
                for (int i = 0; i < values.length; i++) {
                    values[i] = valueOf(
                            Anatomy.read(anatomy.fields().get(i), object),
                            anatomy.fields().get(i));
                }
                yield values;
            }
            default ->
                throw new IllegalStateException(
                        "A snapshot cannot hold the " + object.getClass().getName()
                                + (holder == null
                                        ? ""
                                        : " in " + holder.getDeclaringClass().getSimpleName() + "." + holder.getName())
                                + "; if it is not state, make the field transient");
        };
    }

    private Object valuesOf(Object[] objects, @Nullable Field holder) {
        @Nullable Object[] values = new Object[objects.length];
        for (int i = 0; i < values.length; i++) {
            values[i] = valueOf(objects[i], holder);
        }
        return values;
    }
}
