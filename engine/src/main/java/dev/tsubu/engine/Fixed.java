package dev.tsubu.engine;

/** Marks an object as part of the program and not of its state. As with a lambda, a snapshot leaves it as it finds it. */
public interface Fixed {}
