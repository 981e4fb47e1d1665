package dev.tsubu.engine;

import dev.tsubu.engine.state.Stored;

/** Marks an object as part of the program and not of its state. As with a lambda, a snapshot leaves it as it finds it. */
@Stored(value = "", form = Stored.Form.CODE)
public interface Fixed {}
