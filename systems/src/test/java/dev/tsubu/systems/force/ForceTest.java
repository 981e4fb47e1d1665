package dev.tsubu.systems.force;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;
import static org.assertj.core.api.Assertions.withinPercentage;

import dev.tsubu.engine.Group;
import dev.tsubu.engine.Handle;
import dev.tsubu.engine.Layers;
import dev.tsubu.engine.column.VectorColumn;
import dev.tsubu.systems.Lab;
import dev.tsubu.systems.link.Sheet;
import dev.tsubu.systems.motion.Energy;
import dev.tsubu.systems.motion.Mass;
import dev.tsubu.systems.motion.Pin;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.joml.Vector3f;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class ForceTest extends Lab {
    @ParameterizedTest
    @ValueSource(ints = {30, 60, 144})
    void dragIsTheSameAtAnyFrameRate(int fps) {
        open(3);
        Group group = particle(0, 0, 10, 0, new Drag(Drag.rateOf(0.99, 60)));
        frames(1, fps);
        assertThat(velocity(group, 0).x).isCloseTo(5.472f, within(0.001f));
    }

    @Test
    void strongDragHasTheRightDecayDistanceAndTerminalSpeed() {
        open(2);
        Group group = particle(0, 0, 10, 0, new Drag(200));
        sim.step();
        assertThat(velocity(group, 0).x).isCloseTo(0.357f, within(0.001f));
        sim.add(new Gravity());
        sim.run(1);
        assertThat(velocity(group, 0).y).isCloseTo(-0.049f, within(1e-5f));
        assertThat(at(group, 0).x).isCloseTo(0.05f, withinPercentage(0.5));
    }

    @Test
    void decayEndsAtExactlyZeroAndNeverPassesThroughSubnormals() {
        open(2);
        Group coasting = particle(0, 0, 1, 0, new Drag(9));
        Group sprung = particle(0, 0, 1, 0, new SpringAnchor(100, 15));
        for (int step = 0; step < 3600; step++) {
            sim.step();
            assertThat(List.of(velocity(coasting, 0).x, velocity(sprung, 0).x, at(sprung, 0).x))
                    .allMatch(x -> x == 0 || Math.abs(x) >= Float.MIN_NORMAL);
        }
        assertThat(List.of(velocity(coasting, 0).x, velocity(sprung, 0).x)).containsOnly(0f);
    }

    @Test
    void faintDragFallsAsNoDragAndWindAddsToGravity() {
        open(3);
        Group group = particle(0, 0, 0, 0, new Gravity(), new Drag(1e-6f), new Wind(2, 0, -1));
        sim.run(2);
        assertThat(at(group, 0).distance(4, -19.6f, -2)).isLessThan(1e-4f);
    }

    @Test
    void aParticleOnAMagnetStaysPut() {
        open(3);
        Group group = particle(1, 2, 0, 0, new Magnet(1, 2, 0, 1e9f));
        sim.run(1);
        assertThat(at(group, 0)).isEqualTo(new Vector3f(1, 2, 0));
    }

    @Test
    void aHundredMagnetsAddUpAttractingOrRepelling() {
        open(3);
        Group group = particle(0, 0, 0, 0);
        Random random = new Random(1);
        Vector3f expected = new Vector3f();
        for (int i = 0; i < 100; i++) {
            Magnet magnet = new Magnet(
                    random.nextFloat(-3, 3), random.nextFloat(-3, 3), random.nextFloat(-3, 3), random.nextFloat(-2, 2));
            sim.add(magnet);
            expected.add(new Vector3f(magnet.position)
                    .normalize(magnet.strength / (magnet.position.lengthSquared() + 0.09f) / 60));
        }
        sim.step();
        assertThat(velocity(group, 0).distance(expected)).isLessThan(1e-6f);
    }

    @Test
    void layersChooseWhatAFieldTouches() {
        open(2);
        Group named = particle(0, 0, 0, 0);
        Group tagged = particle(0, 0, 0, 0, new Layers("heavy"));
        Group other = particle(0, 0, 0, 0, new Layers("light"));
        Handle field = sim.add(new Gravity(60), new Layers("heavy", named.name()));
        sim.step();
        field.delete();
        sim.step();
        assertThat(Stream.of(named, tagged, other).map(group -> Math.round(velocity(group, 0).y)))
                .containsExactly(-1, -1, 0);
    }

    @ParameterizedTest
    @CsvSource({"100, 1", "1080, 10.1", "1e6, 1"})
    void aSpringKeepsItsEnergyHoweverStiff(float stiffness, float mass) {
        open(2);
        Group group = particle(0, 0, 1, 0, new SpringAnchor(stiffness, 0), new Mass(mass));
        sim.run(20);
        assertThat(Energy.kinetic(group) + stiffness * at(group, 0).lengthSquared() / 2)
                .isCloseTo(mass / 2, withinPercentage(1.1));
    }

    @Test
    void aSpringTooStiffForTheSubstepsIsRefused() {
        open(2);
        particle(0, 0, 1, 0, new SpringAnchor(1e8f, 0));
        assertThatThrownBy(sim::step)
                .hasMessageContaining("stiffness over mass of 100000000/s² but 256 substeps allow at most 9437184/s²");
    }

    @Test
    void aSheetPullsEachPointTowardItsNeighboursAndLeavesPinsAlone() {
        open(2);
        Group group = group(new SpringAnchor(0, 0), new Sheet(4), new Pin());
        IntStream.range(0, 12).forEach(i -> group.spawn(i % 4, Math.floorDiv(i, -4), 0));
        group.set(Pin.PINNED, 5, 1);
        group.set(VectorColumn.POSITION, 5, at(group, 5).add(0.1f, 0.3f, 0));
        Vector3f pinned = at(group, 5);
        sim.step();
        // In one step of 1/60 s a coupling of 60/s² gives a speed equal to the mean displacement.
        assertThat(velocity(group, 6).distance(0.05f, 0.1f, 0)).isLessThan(1e-5f);
        assertThat(velocity(group, 9).distance(0, 0.1f, 0)).isLessThan(1e-5f);
        assertThat(velocity(group, 1).length()).isZero();
        assertThat(at(group, 5)).isEqualTo(pinned);
    }

    @ParameterizedTest
    @CsvSource({"2, 0", "3, 0", "2, 2", "3, 2"})
    void curlNoiseHasNoDivergence(int dimensions, float reach) {
        open(dimensions);
        CurlNoise noise = new CurlNoise();
        noise.reach = reach;
        Group group = group(noise);
        float apart = 0.004f;
        Random random = new Random(3);
        for (int sample = 0; sample < 50; sample++) {
            Vector3f centre = new Vector3f(random.nextFloat(-1, 1), random.nextFloat(-1, 1), random.nextFloat(-1, 1));
            for (int side = 0; side < 2 * dimensions; side++) {
                group.spawn(
                        new Vector3f()
                                .setComponent(side / 2, side % 2 == 0 ? apart : -apart)
                                .add(centre),
                        new Vector3f());
            }
        }
        sim.step();
        for (int first = 0; first < group.count(); first += 2 * dimensions) {
            double divergence = 0;
            for (int axis = 0; axis < dimensions; axis++) {
                divergence += 60
                        * (velocity(group, first + 2 * axis).get(axis)
                                - velocity(group, first + 2 * axis + 1).get(axis))
                        / (2 * apart);
            }
            assertThat(divergence).isCloseTo(0, within(0.05));
        }
        assertThat(60 * fastest(group)).isGreaterThan(0.5);
    }

    @Test
    void aVortexPushesRoundItsAxis() {
        for (int dimensions : new int[] {2, 3}) {
            open(dimensions);
            Group group = particle(0.5f, 0, 0, 0, new Vortex());
            sim.step();
            assertThat(velocity(group, 0)
                            .mul(60)
                            .distance(dimensions == 2 ? new Vector3f(0, 1, 0) : new Vector3f(0, 0, -1)))
                    .isLessThan(1e-5f);
        }
    }
}
