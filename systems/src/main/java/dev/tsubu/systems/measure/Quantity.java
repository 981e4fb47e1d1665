package dev.tsubu.systems.measure;

import java.util.function.DoubleSupplier;

/** A measurement that is one number. */
public final class Quantity implements Measurement {
    private final String name;
    private final DoubleSupplier value;

    Quantity(String name, DoubleSupplier value) {
        this.name = name;
        this.value = value;
    }

    @Override
    public String name() {
        return name;
    }

    /** Works it out for the simulation as it is now. */
    public double read() {
        return value.getAsDouble();
    }
}
