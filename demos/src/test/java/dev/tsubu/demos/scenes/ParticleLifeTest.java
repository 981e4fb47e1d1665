package dev.tsubu.demos.scenes;

import static org.assertj.core.api.Assertions.assertThat;

import dev.tsubu.demos.scene.Play;
import dev.tsubu.systems.measure.Quantity;
import java.util.Arrays;
import org.junit.jupiter.api.Test;

class ParticleLifeTest {
    private static double meanSpeedAfter(ParticleLife life, double seconds) {
        try (Play play = new Play(life.scaled(1000))) {
            Quantity speed =
                    play.measurements().over("life").mean("v", p -> p.velocity().length());
            play.simulation().run(seconds);
            return speed.read();
        }
    }

    @Test
    void itIsStillMovingAfterThreeMinutes() {
        assertThat(meanSpeedAfter(new ParticleLife(), 180)).isBetween(0.3, 10.0);
    }

    /** A symmetric table has a potential energy, which friction uses up. */
    @Test
    void whereEveryLikingIsReturnedItComesToRest() {
        ParticleLife life = new ParticleLife();
        Arrays.fill(life.attraction, 0.1f);
        assertThat(meanSpeedAfter(life, 60)).isLessThan(0.03);
    }
}
