package dev.tsubu.systems.measure;

import dev.tsubu.engine.Fixed;

/** Something that can be read from a simulation between steps. It is code, so a snapshot leaves it as it is. */
public sealed interface Measurement extends Fixed permits Quantity, Histogram {
    String name();
}
