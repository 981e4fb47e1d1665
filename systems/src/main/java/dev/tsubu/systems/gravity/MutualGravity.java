package dev.tsubu.systems.gravity;

import dev.tsubu.engine.state.Stored;

/**
 * Makes a group's particles attract each other, and those of every other group that has it. A particle of mass m gives
 * another at distance r the acceleration strength · m · r / (r² + softening²)^(3/2).
 */
@Stored("mutual gravity")
public final class MutualGravity extends InverseSquare {
    /** The strength for metres, kilograms and seconds. */
    public static final float NEWTON = 6.6743e-11f;

    public MutualGravity() {}

    public MutualGravity(float strength) {
        this.strength = strength;
    }
}
