package dev.tsubu.engine.state;

import java.util.function.BiConsumer;

/**
 * The value of a component's {@link Stored} methods, with parts that a program may hold too. No field leads to those parts,
 * so a restore from a file asks a trial copy of the value which objects to restore them into.
 */
public interface Matching {
    /** Gives {@code pair} parts of this value, each with the object that stands for the same thing in the component now. */
    void match(Object component, BiConsumer<Object, Object> pair);
}
