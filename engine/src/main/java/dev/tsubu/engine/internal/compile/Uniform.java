package dev.tsubu.engine.internal.compile;

import java.util.List;

/** A value that all rows share, for Java code to read. */
public final class Uniform {
    private final Registers registers;
    private final int index;

    public Uniform(Node value) {
        Listing listing = new Listing(List.of(value));
        registers = new Registers(new Interpreter(listing), new Object[0]);
        index = listing.valueOf(value).index;
    }

    /** Works it out from the settings as they are now. */
    public float get() {
        registers.readUniforms();
        return Float.intBitsToFloat(registers.bits[index]);
    }
}
