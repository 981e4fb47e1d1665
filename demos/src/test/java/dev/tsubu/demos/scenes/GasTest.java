package dev.tsubu.demos.scenes;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.tsubu.demos.scene.Play;
import dev.tsubu.engine.Group;
import dev.tsubu.systems.measure.Histogram;
import dev.tsubu.systems.measure.Measurement;
import dev.tsubu.systems.measure.Quantity;
import java.util.stream.IntStream;
import org.joml.Vector3f;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class GasTest {
    private static Measurement measurement(Play play, String name) {
        return play.measurements().all().stream()
                .filter(each -> each.name().equals(name))
                .findFirst()
                .orElseThrow();
    }

    /** The share of the atoms that would have to change bins to match the curve. */
    private static double misplaced(Histogram speeds, int count) {
        Histogram.Reading reading = speeds.read();
        return IntStream.range(0, speeds.bins())
                        .mapToDouble(bin -> Math.abs(
                                reading.counts().get(bin) - reading.expected().get(bin)))
                        .sum()
                / (2 * count);
    }

    @ParameterizedTest
    @CsvSource({"2, 0.4, 2", "3, 0.4, 2", "2, 0.8, 10", "3, 0.8, 0.1"})
    void energyIsConserved(String dimensions, String density, String temperature) {
        Gas gas = new Gas();
        gas.scaled(500).set("dimensions", dimensions).set("density", density).set("temperature", temperature);
        try (Play play = new Play(gas)) {
            Quantity energy = (Quantity) measurement(play, "energy per atom");
            play.simulation().step();
            double first = energy.read();
            for (int second = 0; second < 10; second++) {
                play.simulation().run(1);
                assertThat(energy.read()).isCloseTo(first, within(0.005 * Math.max(1, gas.temperature)));
            }
        }
    }

    @ParameterizedTest
    @ValueSource(ints = {2, 3})
    void equalSpeedsRelaxToMaxwells(int dimensions) {
        try (Play play = new Play(new Gas().scaled(4000).set("dimensions", "" + dimensions))) {
            Histogram speeds = (Histogram) measurement(play, "speed");
            Quantity square = play.measurements()
                    .over("atoms")
                    .mean("v2", p -> p.velocity().lengthSquared());
            Quantity fourth = play.measurements()
                    .over("atoms")
                    .mean("v4", p -> p.velocity().lengthSquared().squared());
            assertThat(misplaced(speeds, 4000)).isGreaterThan(0.8);
            play.simulation().run(4);
            assertThat(misplaced(speeds, 4000)).isLessThan(0.05);
            // For Maxwell's distribution ⟨v⁴⟩/⟨v²⟩² is 1 + 2/d at any temperature; for equal speeds it is 1.
            assertThat(fourth.read() / Math.pow(square.read(), 2)).isCloseTo(1 + 2.0 / dimensions, within(0.1));
        }
    }

    @Test
    void aPairRestsAtTheBottomOfTheWell() {
        try (Play play = new Play(new Gas().scaled(2).set("density", "0.01"))) {
            Group atoms = play.simulation().group("atoms");
            atoms.clear();
            atoms.spawn(0, 0, 0);
            atoms.spawn((float) Math.pow(2, 1 / 6.0), 0, 0);
            play.simulation().run(1);
            assertThat(atoms.position(0, new Vector3f()).length()).isLessThan(1e-4f);
            // The well is 1 deep, less 0.0163 for the shift, and each has half.
            assertThat(atoms.get(Gas.Atoms.ENERGY, 0)).isCloseTo(-0.49184f, within(1e-4f));
        }
    }
}
