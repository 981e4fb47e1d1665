package dev.tsubu.demos.scene;

import java.lang.reflect.Constructor;
import java.util.Objects;

/** Makes users' scenes and systems. */
public final class Make {
    private Make() {}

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
