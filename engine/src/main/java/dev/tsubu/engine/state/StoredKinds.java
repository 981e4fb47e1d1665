package dev.tsubu.engine.state;

import java.util.List;

/**
 * Lists classes that are {@link Stored}, so that a restore can make one where the simulation has none. It is found as a
 * {@link java.util.ServiceLoader service}.
 */
public interface StoredKinds {
    /** Returns the classes. Those that are nested in them, or that their entries are declared with, count too. */
    List<Class<?>> classes();
}
