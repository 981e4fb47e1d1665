package dev.tsubu.systems.link;

/** Keeps two links in line. The first ends at the particle where the second begins; its stiffness is on x₀ − 2x₁ + x₂. */
record Bend(Link first, Link second, Elasticity elasticity) {
    boolean isIntact() {
        return first.intact && second.intact;
    }
}
