package dev.tsubu.demos.scene;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.tsubu.demos.scenes.Fireworks;
import dev.tsubu.engine.Simulation;
import dev.tsubu.systems.look.View;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;

class PlayTest {
    @Test
    void aSceneThatRunsOutOfMemoryAsItIsBuiltHasItsSimulationClosed() {
        List<Simulation> built = new ArrayList<>();
        Scene scene = new Scene() {
            @Override
            public View view() {
                return new View.Flat(0, 0, 1, 1);
            }

            @Override
            protected void build(Simulation simulation) {
                built.add(simulation);
                throw new OutOfMemoryError();
            }
        };
        assertThatThrownBy(() -> new Play(scene)).isInstanceOf(OutOfMemoryError.class);
        assertThatThrownBy(built.get(0)::step).hasMessageContaining("closed");
    }

    /** The gallery restarts a scene by playing a copy. */
    @Test
    void aCopyOfScaledFireworksIsAsSmallAShow() {
        Scene scene = new Fireworks().scaled(400);
        try (Play copy = new Play(scene.copy());
                Play original = new Play(scene)) {
            copy.simulation().run(1);
            original.simulation().run(1);
            assertThat(copy.simulation().count()).isBetween(350L, 450L);
            assertThat(copy.simulation().hash()).isEqualTo(original.simulation().hash());
        }
    }
}
