package dev.tsubu.systems.link;

/** What a link and a bend have in common: some particles, and an elasticity. */
abstract sealed class Constraint permits Link, Bend {
    @SuppressWarnings("NullAway.Init")
    transient Elasticity elasticity;

    /** Whether it was whole when its owner last looked. */
    abstract boolean holds();

    /** Returns the numbers that its particles have in the {@link LinkTable}. */
    abstract int[] ends();
}
