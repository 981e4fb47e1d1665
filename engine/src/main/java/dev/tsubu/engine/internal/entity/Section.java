package dev.tsubu.engine.internal.entity;

/** The parts of a step, of which the middle one repeats for each substep. */
public enum Section {
    BEFORE,
    SUBSTEP,
    AFTER
}
