package dev.tsubu.systems.gravity;

import java.util.function.BiFunction;

/** Clouds that try the tree in different ways. */
enum Shapes {
    PLUMMER(Cloud::plummer),
    CUBE(Cloud::uniform),
    DISC(Cloud::disc),
    TWO_GALAXIES((dimensions, count) -> Cloud.disc(dimensions, count).split(0.4, 0.5f, 9)),
    DENSE_HEAP((dimensions, count) -> Cloud.plummer(dimensions, count).split(0.94, 0.01f, 0.3f)),
    HEAP_AT_A_POINT((dimensions, count) -> Cloud.plummer(dimensions, count).split(0.94, 0, 0.3f)),
    HEAP_WITHIN_SOFTENING((dimensions, count) -> Cloud.uniform(dimensions, count).split(0.94, 1e-4f, 0.3f)),
    HEAVY_HEAP((dimensions, count) -> {
        Cloud cloud = Cloud.uniform(dimensions, count).split(0.1, 0.02f, 2);
        return cloud.sources(body -> (cloud.positions[0][body] > 1 ? 9.4 : 0.067) / count);
    }),
    STAR_IN_A_DISC((dimensions, count) ->
            Cloud.disc(dimensions, count).sources(body -> body == count - 1 ? 0.94 : 0.06 / count)),
    STAR_IN_A_CUBE((dimensions, count) ->
            Cloud.uniform(dimensions, count).sources(body -> body == count - 1 ? 0.94 : 0.06 / count)),
    PLASMA((dimensions, count) -> Cloud.uniform(dimensions, count).sources(body -> body % 2 == 0 ? 0.01 : -0.01)),
    CHARGED_PLASMA((dimensions, count) -> Cloud.plummer(dimensions, count).sources(body -> body % 4 == 0 ? 0.01 : -0.01)),
    CAPACITOR((dimensions, count) -> {
        Cloud cloud = Cloud.uniform(dimensions, count).split(0.5, 1, 1.2f);
        return cloud.sources(body -> cloud.positions[0][body] > 1 ? 0.01 : -0.01);
    });

    private final BiFunction<Integer, Integer, Cloud> maker;

    Shapes(BiFunction<Integer, Integer, Cloud> maker) {
        this.maker = maker;
    }

    Cloud make(int dimensions, int count) {
        return maker.apply(dimensions, count);
    }

    /** It is so weak that the densest heap takes one substep, and its force is that of the start. */
    InverseSquare law() {
        InverseSquare law = compareTo(PLASMA) >= 0 ? new Charge() : new MutualGravity();
        law.strength = 1e-6f;
        return law;
    }
}
