package dev.tsubu.engine;

/** A system threw. This reaches the caller of the step, whichever thread the system ran on. */
public final class SystemException extends RuntimeException {
    private static final long serialVersionUID = 1;

    SystemException(String system, Throwable cause) {
        super(
                system + " failed: "
                        + (cause.getMessage() == null ? cause.getClass().getSimpleName() : cause.getMessage()),
                cause);
    }
}
