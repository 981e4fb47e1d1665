package dev.tsubu.demos.scenes;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.tsubu.demos.scene.Play;
import dev.tsubu.engine.Group;
import org.joml.Vector3f;
import org.junit.jupiter.api.Test;

class LorenzTest {
    @Test
    void gentleHeatingSettlesOnTheFixedPoints() {
        try (Play play = new Play(new Lorenz().scaled(50).set("rho", "7"))) {
            play.simulation().run(60);
            Group points = play.simulation().group("points");
            for (int row = 0; row < points.count(); row++) {
                // They are at x = y = ±√(β(ρ − 1)) and z = ρ − 1.
                assertThat(points.position(row, new Vector3f()).absolute().distance(4, 6, 4))
                        .isLessThan(0.01f);
            }
        }
    }

    @Test
    void theAttractorHasItsKnownMeanHeight() {
        try (Play play = new Play(new Lorenz().scaled(2000))) {
            var height = play.measurements()
                    .over("points")
                    .mean("z", p -> p.position().y());
            play.simulation().run(40);
            assertThat(play.isAtRest()).isFalse();
            assertThat(height.read()).isCloseTo(23.55, within(0.7));
        }
    }
}
