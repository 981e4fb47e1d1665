package dev.tsubu.engine;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import dev.tsubu.engine.setting.Range;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class ClockTest {
    @ParameterizedTest
    @ValueSource(ints = {24, 30, 60, 144, 240, 1000})
    void aSecondOfFramesIsSixtySteps(int fps) {
        try (Simulation simulation = Simulation.builder().build()) {
            IntStream.range(0, fps).forEach(frame -> simulation.update(1f / fps));
            assertThat(simulation.steps()).isEqualTo(60);
        }
    }

    @Test
    void aLongFrameIsCappedAndTheNextIsNormal() {
        try (Simulation simulation = Simulation.builder().build()) {
            assertThat(simulation.update(5)).isEqualTo(8);
            assertThat(simulation.clock().droppedSeconds()).isCloseTo(5 - 8 / 60.0, within(1e-9));
            assertThat(simulation.update(1 / 60.0)).isEqualTo(1);
        }
    }

    @Test
    void interpolationIsTheShareOfAStepThatIsOwed() {
        try (Simulation simulation = Simulation.builder().build()) {
            simulation.update(1.25 / 60);
            assertThat(simulation.clock().interpolation()).isCloseTo(0.25f, within(1e-6f));
            simulation.step();
            assertThat(simulation.clock().interpolation()).isEqualTo(1);
        }
    }

    @Test
    void aFastTimeScaleIsNotMistakenForFallingBehind() {
        try (Simulation simulation = Simulation.builder().build()) {
            simulation.clock().setTimeScale(20);
            assertThat(simulation.update(1 / 60.0)).isEqualTo(20);
        }
    }

    @ParameterizedTest
    @ValueSource(doubles = {-1, Double.NaN, Double.POSITIVE_INFINITY})
    void aBadFrameTimeIsRefusedAndHarmsNothing(double seconds) {
        try (Simulation simulation = Simulation.builder().build()) {
            assertThatThrownBy(() -> simulation.update(seconds))
                    .hasMessageStartingWith("The frame time is " + Range.format(seconds));
            assertThat(simulation.update(1 / 60.0)).isEqualTo(1);
        }
    }
}
