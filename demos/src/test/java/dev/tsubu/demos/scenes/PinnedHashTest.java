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
        "fountain, 25bd9d4b2d066a24",
        "swarm, 945f1dcf150fa398",
        "fireworks, 582f98ecf5532cf5",
        "cloth, c11a1267a62988df",
        "pile, 6b85f61cc890e53e",
        "fluid, 0c6c02cf9019aefa"
    })
    void fiveHundredParticlesAfterTwoSeconds(String name, String particles) {
        try (Play play = new Play(Catalogue.named(name).scaled(500))) {
            play.simulation().run(2);
            assertThat(HexFormat.of().toHexDigits(play.simulation().hash())).isEqualTo(particles);
        }
    }
}
