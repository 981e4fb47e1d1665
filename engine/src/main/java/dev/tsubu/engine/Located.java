package dev.tsubu.engine;

/** A component or a system that holds places in the world, which {@link Simulation#shiftOrigin} must move. */
public interface Located {
    /** Passes each place to the shift. A component is asked once for each entity that has it. */
    void shift(Shift shift);

    /** Whether the places in its group are measured from this component, so that it moves and they do not. */
    default boolean isOriginOfItsGroup() {
        return false;
    }
}
