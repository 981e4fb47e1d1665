package dev.tsubu.systems.force;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import dev.tsubu.engine.Group;
import dev.tsubu.engine.Zone;
import dev.tsubu.engine.column.VectorColumn;
import dev.tsubu.engine.formula.Backend;
import dev.tsubu.systems.Lab;
import dev.tsubu.systems.Tsubu;
import dev.tsubu.systems.emit.Emitter;
import dev.tsubu.systems.emit.Shape;
import dev.tsubu.systems.motion.SpeedLimit;
import dev.tsubu.systems.motion.Wrap;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.stream.Stream;
import org.joml.Vector3f;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ZoneTest extends Lab {
    /** Past the box's corner at (1, 1), the point (1.6, 1.8) is 1 away. The fade is 1 − 3t² + 2t³. */
    @ParameterizedTest
    @CsvSource({"0, 0, 1", "1.5, 0, 1", "0, -1.75, 0.84375", "1.6, 1.8, 0.5", "2.5, 0, 0", "2.2, 2.2, 0", "90, 0, 0"})
    void aForceIsWholeInsideAndFadesOverTheFalloff(float x, float y, float share) {
        for (float unit : new float[] {1 / 1024f, 1, 1024}) {
            open(2);
            Zone zone = Zone.box(2 * unit, 2 * unit, 0).at(5 * unit, 0, 0).falloff(unit);
            zone.radius = 0.5f * unit;
            sim.add(new Wind(0, 60 * unit, 0), zone);
            sim.add(new Wind(60 * unit, 0, 0), Zone.sphere(1000 * unit));
            Group group = particle((5 + x) * unit, y * unit, 0, 0);
            sim.step();
            assertThat(velocity(group, 0).y / unit).isCloseTo(share, within(1e-5f));
            assertThat(velocity(group, 0).x / unit).isCloseTo(1, within(1e-5f));
        }
    }

    @Test
    void whatIsNotAForceActsInFullInsideAndNotOutside() {
        open(3);
        SpeedLimit limit = new SpeedLimit(2);
        sim.add(limit, Zone.sphere(1).falloff(2));
        Group inside = particle(2, 0, 0, 5);
        Group outside = particle(4, 0, 0, 5);
        sim.step();
        assertThat(velocity(inside, 0).y).isCloseTo(2, within(1e-5f));
        assertThat(velocity(outside, 0).y).isEqualTo(5);
    }

    /** Crossing a width w of drag k takes k·w off the speed. A thousand such pools together would be refused. */
    @Test
    void poolsOfDragSlowWhatCrossesThemAndAskForTheSubstepsOfOne() {
        open(2);
        for (int pool = 0; pool < 1000; pool++) {
            sim.add(new Drag(20), Zone.box(0.2f, 1, 0).at(0, 2 * pool, 0).falloff(0.1f));
        }
        Group through = particle(-1, 600, 8, 0);
        Group between = particle(-1, 601, 8, 0);
        sim.run(1);
        assertThat(through.substeps()).isEqualTo(2);
        assertThat(velocity(through, 0).x).isCloseTo(8 - 20 * 0.3f, within(0.05f));
        assertThat(velocity(between, 0).x).isEqualTo(8);
    }

    @ParameterizedTest
    @CsvSource({"2, 1", "3, 1", "2, 500", "3, 0.002"})
    void manyZonesOfAnySizeAddUpToThoseThatEachParticleIsInAsTheyMove(int dimensions, float unit) {
        open(dimensions);
        Random random = new Random(7);
        List<Zone> zones = new ArrayList<>();
        for (int i = 0; i < 200; i++) {
            zones.add(Zone.sphere(unit * (i % 50 == 0 ? 9 : random.nextFloat())));
            sim.add(new Wind(60e-5f * unit, 0, 0), zones.get(i));
        }
        sim.add(new Wind(60e-5f * unit, 0, 0));
        Group group = group();
        group.spawn(3000, p -> p.setPosition(new Shape.Box(20 * unit, 20 * unit, 6 * unit).sample(p)));
        for (int round = 0; round < 2; round++) {
            zones.forEach(zone -> zone.position
                    .set(
                            random.nextFloat(-10, 10),
                            random.nextFloat(-10, 10),
                            (dimensions - 2) * random.nextFloat(-3, 3))
                    .mul(unit));
            zones.get(1).position.x = 1e6f * unit;
            Arrays.fill(group.floats(VectorColumn.VELOCITY.x()), 0);
            List<Vector3f> places = positions(group);
            sim.step();
            for (int row = 0; row < places.size(); row++) {
                Vector3f place = places.get(row);
                long around = zones.stream()
                        .filter(zone -> zone.position.distance(place) <= zone.radius)
                        .count();
                assertThat(velocity(group, row).x / unit * 1e5f).isCloseTo((float) around + 1, within(1e-3f));
            }
        }
    }

    @Test
    void theBitsAreTheSameOnAnyBackEndAndThreads() {
        List<Long> hashes = Stream.of(Backend.REFERENCE, Backend.SCALAR, Backend.VECTOR)
                .map(backend -> {
                    open(Tsubu.in2D().backend(backend).threads(backend == Backend.SCALAR ? 3 : 1));
                    for (int i = 0; i < 12; i++) {
                        sim.add(
                                new Magnet(i - 6, 0, 0, 3),
                                Zone.sphere(0.5f).at(i - 6, 0, 0).falloff(0.5f));
                    }
                    group(new Emitter().burst(1100).rate(600).shape(new Shape.Box(12, 30, 0)));
                    sim.run(0.1);
                    return sim.particleHash();
                })
                .toList();
        assertThat(hashes).containsOnly(hashes.get(0));
    }

    @Test
    void aWrapCannotBeConfined() {
        open(2);
        particle(0, 0, 0, 0, new Wrap(1, 1, 1), new Gravity(), Zone.sphere(1));
        assertThatThrownBy(sim::step).hasMessageContaining("A Wrap cannot be confined to a Zone");
    }
}
