package dev.tsubu.systems.link;

import dev.tsubu.engine.Group;
import java.util.function.ToIntFunction;

/** What a link and a bend have in common: some particles, and an elasticity. */
abstract sealed class Constraint permits Link, Bend {
    final Elasticity elasticity;

    Constraint(Elasticity elasticity) {
        this.elasticity = elasticity;
    }

    /** Whether it was whole when its owner last looked. */
    abstract boolean holds();

    /** Returns the numbers of its particles, given that of each group's first row. */
    abstract int[] ends(ToIntFunction<Group> firstOf);
}
