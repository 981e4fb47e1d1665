package dev.tsubu.engine;

/** Describes what happens to a particle. */
@FunctionalInterface
public interface Formula {
    void define(Particle p);
}
