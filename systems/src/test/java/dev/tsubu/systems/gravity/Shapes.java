package dev.tsubu.systems.gravity;

/** Clouds that try the tree in different ways. */
enum Shapes {
    PLUMMER,
    CUBE,
    DISC,
    TWO_GALAXIES,
    DENSE_HEAP,
    HEAP_AT_A_POINT,
    HEAP_WITHIN_SOFTENING,
    HEAVY_HEAP,
    STAR_IN_A_DISC,
    STAR_IN_A_CUBE,
    PLASMA,
    CHARGED_PLASMA,
    CAPACITOR;

    Cloud make(int dimensions, int count) {
        Cloud sphere = Cloud.plummer(dimensions, count);
        Cloud cube = Cloud.uniform(dimensions, count);
        Cloud disc = Cloud.disc(dimensions, count);
        return switch (this) {
            case PLUMMER -> sphere;
            case CUBE -> cube;
            case DISC -> disc;
            case TWO_GALAXIES -> disc.split(0.4, 0.5f, 9);
            case DENSE_HEAP -> sphere.split(0.94, 0.01f, 0.3f);
            case HEAP_AT_A_POINT -> sphere.split(0.94, 0, 0.3f);
            case HEAP_WITHIN_SOFTENING -> cube.split(0.94, 1e-4f, 0.3f);
            case HEAVY_HEAP ->
                cube.split(0.1, 0.02f, 2).sources(body -> (cube.positions[0][body] > 1 ? 9.4 : 0.067) / count);
            case STAR_IN_A_DISC -> disc.sources(body -> body == count - 1 ? 0.94 : 0.06 / count);
            case STAR_IN_A_CUBE -> cube.sources(body -> body == count - 1 ? 0.94 : 0.06 / count);
            case PLASMA -> cube.sources(body -> body % 2 == 0 ? 0.01 : -0.01);
            case CHARGED_PLASMA -> sphere.sources(body -> body % 4 == 0 ? 0.01 : -0.01);
            case CAPACITOR -> cube.split(0.5, 1, 1.2f).sources(body -> cube.positions[0][body] > 1 ? 0.01 : -0.01);
        };
    }

    /** It is so weak that the densest heap takes one substep, and its force is that of the start. */
    InverseSquare law() {
        InverseSquare law =
                this == PLASMA || this == CHARGED_PLASMA || this == CAPACITOR ? new Charge() : new MutualGravity();
        law.strength = 1e-6f;
        return law;
    }
}
