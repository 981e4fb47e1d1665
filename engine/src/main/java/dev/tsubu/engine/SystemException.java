package dev.tsubu.engine;

import static java.util.Objects.requireNonNullElse;

import dev.tsubu.engine.column.OutOfRoomException;

/**
 * A system threw. This reaches the caller of the step, whichever thread the system ran on, once the rest of the step is
 * done.
 */
public final class SystemException extends RuntimeException {
    private static final long serialVersionUID = 1;

    SystemException(String system, Throwable cause) {
        super(system + " failed: " + reasonOf(cause), cause);
    }

    private static String reasonOf(Throwable cause) {
        return cause instanceof OutOfMemoryError
                ? "it ran out of memory " + OutOfRoomException.advice("use fewer particles")
                : requireNonNullElse(cause.getMessage(), cause.getClass().getSimpleName());
    }
}
