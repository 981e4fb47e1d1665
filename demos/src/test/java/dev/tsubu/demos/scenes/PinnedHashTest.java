package dev.tsubu.demos.scenes;

import static org.assertj.core.api.Assertions.assertThat;

import dev.tsubu.demos.scene.Play;
import java.util.HexFormat;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The same bits on any machine. A change of the physics changes these too, and belongs in the changelog. */
class PinnedHashTest {
    @ParameterizedTest
    @CsvSource({
        "fountain, 25bd9d4b2d066a24, ef86afcfd90deac5",
        "swarm, 945f1dcf150fa398, cb45b9a44b86bda4",
        "fireworks, 582f98ecf5532cf5, e5cfd2baa824e4f8",
        "boids, e7e9d0553e022410, a0b137b3c873a5f8",
        "cloth, c11a1267a62988df, 716711ef59d69195",
        "pile, 6b85f61cc890e53e, 9ffd38f45552dcf5",
        "fluid, 0c6c02cf9019aefa, 1533aca82a668c65",
        "particle-life, cc9c66da0bd17a08, 1a4ceec2728fe2fb",
        "gas, ecf982a3a164f365, c1088225ec5d7e14",
        "collision, 851eb1ec12424d79, 864655cf876d5e52",
        "slime, 9bf2501383cd2196, 347292b31bb491ff",
        "lorenz, ed955e2977fb6add, 19c02043a085f087"
    })
    void fiveHundredParticlesAfterTwoSeconds(String name, String particles, String whole) {
        try (Play play = new Play(Catalogue.named(name).scaled(500))) {
            play.simulation().run(2);
            assertThat(HexFormat.of().toHexDigits(play.simulation().hash())).isEqualTo(whole);
            assertThat(HexFormat.of().toHexDigits(play.simulation().particleHash()))
                    .isEqualTo(particles);
        }
    }
}
