package dev.tsubu.engine.internal.snapshot;

import static java.util.Objects.requireNonNullElse;

import com.artemis.BaseSystem;
import com.artemis.Component;
import dev.tsubu.engine.internal.item.Item;
import dev.tsubu.engine.state.Stored;
import dev.tsubu.engine.state.StoredKinds;
import java.lang.reflect.Array;
import java.lang.reflect.Constructor;
import java.lang.reflect.Modifier;
import java.lang.reflect.ParameterizedType;
import java.lang.reflect.RecordComponent;
import java.lang.reflect.Type;
import java.util.Arrays;
import java.util.Collection;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.ServiceLoader;
import java.util.Set;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.apache.commons.lang3.ClassUtils;
import org.apache.commons.lang3.StringUtils;
import org.apache.commons.lang3.Strings;
import org.jspecify.annotations.Nullable;
import org.objenesis.ObjenesisStd;

/** Finds and makes the classes that a snapshot names. */
final class Classes {
    private static final int MOST_DIMENSIONS = 255;

    /** Not in Objenesis's own cache, which goes by name and would keep the classes of a scene that was reloaded. */
    private final Map<Class<?>, Supplier<Object>> makers = new HashMap<>();

    private final List<ClassLoader> loaders;
    private final Map<String, Class<?>> found = new HashMap<>();
    private final Set<Class<?>> listed = new HashSet<>();
    private final Collection<Class<?>> known;
    private boolean servicesLoaded;

    /** Takes where to look for classes, and some that may be named by their kind. */
    Classes(List<ClassLoader> loaders, Collection<Class<?>> known) {
        this.loaders = loaders;
        this.known = known;
        known.forEach(this::learn);
    }

    /** Returns the class of an item, or throws unless the slot may be given one. It is not initialised. */
    Class<?> find(Item item, Type slot) {
        String name = Strings.CS.removeEnd(item.type(), Holders.FILL_ONLY);
        Class<?> declared = Slots.rawOf(slot);
        learn(declared);
        if (name.startsWith(Item.KIND) && !knowsKind(StringUtils.substringBefore(name, "[]"))) {
            learnAll(declared);
        }
        Class<?> type = named(name);
        if (!Slots.admits(slot, type)) {
            throw new IllegalArgumentException("it has a " + name + " in the place of a " + declared.getTypeName());
        }
        return type;
    }

    /** Whether any class that is here has this stored name. */
    boolean knowsKind(String name) {
        if (!found.containsKey(name)) {
            loadServices();
        }
        return found.containsKey(name);
    }

    private void loadServices() {
        if (!servicesLoaded) {
            servicesLoaded = true;
            loaders.stream()
                    .flatMap(loader -> ServiceLoader.load(StoredKinds.class, loader).stream())
                    .flatMap(kinds -> kinds.get().classes().stream())
                    .forEach(this::learnAll);
        }
    }

    /** Learns the classes that are nested with a type or that it permits, and in turn those that their entries are declared with. */
    private void learnAll(Type type) {
        Class<?> raw = Slots.rawOf(type);
        if (type instanceof ParameterizedType generic) {
            Arrays.stream(generic.getActualTypeArguments()).forEach(this::learnAll);
        } else if (raw.isArray()) {
            learnAll(raw.getComponentType());
        } else if (!ClassLayout.isJdk(raw) && listed.add(raw)) {
            learn(raw);
            Arrays.stream(raw.getNestMembers()).forEach(this::learnAll);
            if (raw.isSealed()) {
                Arrays.stream(raw.getPermittedSubclasses()).forEach(this::learnAll);
            }
            if (raw.isAnnotationPresent(Stored.class) && !raw.isInterface()) {
                ClassLayout.of(raw).entries().forEach(entry -> learnAll(entry.type()));
            }
        }
    }

    private void learn(Class<?> type) {
        if (type.isAnnotationPresent(Stored.class)) {
            found.putIfAbsent(ClassLayout.nameOf(type), type);
        } else if (type.isArray()) {
            learn(type.getComponentType());
        }
    }

    /** Returns the components and the systems that are here or are listed. */
    Stream<Class<?>> declarers() {
        loadServices();
        return Stream.concat(known.stream(), listed.stream())
                .filter(type -> Component.class.isAssignableFrom(type) || BaseSystem.class.isAssignableFrom(type));
    }

    Class<?> named(String name) {
        if (name.endsWith("[]") && StringUtils.countMatches(name, '[') < MOST_DIMENSIONS) {
            return named(name.substring(0, name.length() - 2)).arrayType();
        } else if (name.startsWith(Item.KIND) && !knowsKind(name)) {
            throw new IllegalArgumentException("it needs the kind '" + StringUtils.stripStart(name, Item.KIND)
                    + "', which is not here; list the class that is stored under that name in a StoredKinds service");
        }
        return found.computeIfAbsent(name, this::load);
    }

    private Class<?> load(String name) {
        Throwable failure = null;
        for (ClassLoader loader : loaders) {
            try {
                return name.matches("boolean|byte|char|short|int|long|float|double")
                        ? ClassUtils.getClass(name)
                        : Class.forName(name, false, loader);
            } catch (ClassNotFoundException | LinkageError e) {
                failure = e;
            }
        }
        throw new IllegalArgumentException("it needs the class " + name + ", which is not here", failure);
    }

    /** Uses the constructor that takes nothing, if there is one, so that transient fields get their first values. */
    Object instantiate(Class<?> type) {
        return makers.computeIfAbsent(type, Classes::makerOf).get();
    }

    private static Supplier<Object> makerOf(Class<?> type) {
        if (Modifier.isAbstract(type.getModifiers())) {
            throw new IllegalArgumentException("it holds a " + type.getName() + ", which is abstract");
        }
        for (Constructor<?> constructor : type.getDeclaredConstructors()) {
            if (constructor.getParameterCount() == 0) {
                return () -> call(constructor, new Object[0]);
            }
        }
        return new ObjenesisStd(false).getInstantiatorOf(type)::newInstance;
    }

    /** Makes a record. A number that the snapshot does not have is zero. */
    static Object construct(Class<?> record, @Nullable Object[] parts) {
        Class<?>[] types = Arrays.stream(record.getRecordComponents())
                .map(RecordComponent::getType)
                .toArray(Class<?>[]::new);
        for (int i = 0; i < types.length; i++) {
            parts[i] = parts[i] == null ? Array.get(Array.newInstance(types[i], 1), 0) : parts[i];
        }
        try {
            return call(record.getDeclaredConstructor(types), parts);
        } catch (NoSuchMethodException e) {
            throw new LinkageError(record.getName(), e);
        }
    }

    private static Object call(Constructor<?> constructor, @Nullable Object[] arguments) {
        try {
            constructor.trySetAccessible();
            return constructor.newInstance(arguments);
        } catch (ReflectiveOperationException e) {
            if (e.getCause() instanceof OutOfMemoryError full) {
                throw full;
            }
            throw new IllegalArgumentException(
                    "its " + constructor.getName() + " cannot be made: "
                            + requireNonNullElse(e.getCause(), e).getMessage(),
                    e);
        }
    }
}
