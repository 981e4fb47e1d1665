package dev.tsubu.systems.link;

import dev.tsubu.engine.Group;
import java.util.function.ToIntFunction;

/** Keeps two links in line. The first ends at the particle where the second begins; its stiffness is on x₀ − 2x₁ + x₂. */
final class Bend extends Constraint {
    private final Link first;
    private final Link second;

    Bend(Link first, Link second, Elasticity elasticity) {
        super(elasticity);
        this.first = first;
        this.second = second;
    }

    @Override
    boolean holds() {
        return first.intact && second.intact;
    }

    @Override
    int[] ends(ToIntFunction<Group> firstOf) {
        int[] last = second.ends(firstOf);
        return new int[] {first.ends(firstOf)[0], last[0], last[1]};
    }
}
