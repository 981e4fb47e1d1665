package dev.tsubu.systems.link;

/** Keeps two links in line. The first ends at the particle where the second begins; its stiffness is on x₀ − 2x₁ + x₂. */
final class Bend extends Constraint {
    final Link first;
    final Link second;

    Bend(Link first, Link second, Elasticity elasticity) {
        this.elasticity = elasticity;
        this.first = first;
        this.second = second;
    }

    @Override
    boolean holds() {
        return first.intact && second.intact;
    }

    @Override
    int[] ends() {
        return new int[] {first.end, second.end, second.otherEnd};
    }
}
