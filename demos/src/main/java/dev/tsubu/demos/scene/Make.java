package dev.tsubu.demos.scene;

import com.artemis.BaseSystem;
import dev.tsubu.engine.SimulationBuilder;
import java.lang.reflect.Constructor;
import java.util.List;
import java.util.Objects;

/** Makes users' scenes and systems. */
public final class Make {
    private Make() {}

    /** Adds a new instance of each of these systems that the builder does not have yet. */
    public static void missingSystems(SimulationBuilder builder, List<Class<? extends BaseSystem>> types) {
        types.stream().filter(type -> !builder.has(type)).forEach(type -> builder.with(instanceOf(type)));
    }

    /** Calls the constructor that takes nothing, public or not, and turns whatever goes wrong into a message. */
    public static <T> T instanceOf(Class<T> type) {
        try {
            Constructor<T> constructor = type.getDeclaredConstructor();
            constructor.setAccessible(true);
            return constructor.newInstance();
        } catch (NoSuchMethodException e) {
            throw new IllegalArgumentException(
                    type.getSimpleName()
                            + " must be static, if it is nested, and have a constructor that takes nothing; or, for a system, make it in the scene's systems()",
                    e);
        } catch (ReflectiveOperationException | LinkageError e) {
            throw new IllegalStateException(
                    type.getSimpleName() + " could not be made: " + Objects.requireNonNullElse(e.getCause(), e), e);
        }
    }
}
