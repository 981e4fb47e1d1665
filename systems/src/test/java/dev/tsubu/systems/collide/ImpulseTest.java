package dev.tsubu.systems.collide;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.withinPercentage;

import dev.tsubu.engine.Group;
import dev.tsubu.systems.Lab;
import dev.tsubu.systems.Tsubu;
import dev.tsubu.systems.contact.Contact;
import dev.tsubu.systems.force.Gravity;
import dev.tsubu.systems.motion.Mass;
import dev.tsubu.systems.motion.Radius;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.joml.Vector3fc;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class ImpulseTest extends Lab {
    @ParameterizedTest
    @ValueSource(floats = {1e-8f, 1, 1e8f})
    void aBounceGivesTwiceTheMomentumAndItsMoment(float mass) {
        open(2);
        Collider beam =
                new Collider(new Solid.Box(9, 1)).at(1, -0.5f, 0).restitution(1).measured();
        sim.add(beam);
        particle(3, 0.01f, 0, -5, new Mass(mass)).set(Mass.KILOGRAMS, 0, mass);
        sim.step();
        assertThat(beam.impulse().y()).isCloseTo(-10 * mass, withinPercentage(0.01));
        assertThat(beam.angularImpulse().z()).isCloseTo(-20 * mass, withinPercentage(0.01));
        sim.step();
        assertThat(beam.impulse().length()).isZero();
    }

    @Test
    void eachSideOfAWedgeBearsItsShareOfTheWeight() {
        open(3);
        List<Collider> sides = Stream.of(2, -2)
                .map(x -> new Collider(new Solid.Plane(x, 1, 0)).measured())
                .toList();
        sides.forEach(sim::add);
        particle(0, 0.1f, 0, 0, new Gravity());
        sim.run(3);
        assertThat(sides.get(0).impulse().distance(-G / 60, -G / 120, 0)).isLessThan(1e-4f);
        assertThat(sides.get(1).impulse().distance(G / 60, -G / 120, 0)).isLessThan(1e-4f);
    }

    @Test
    void scalesShowTheWeightOfAPileToTheSameBitOnAnyThreads() {
        List<Vector3fc> readings = Stream.of(1, 3)
                .map(threads -> {
                    open(Tsubu.in2D().threads(threads));
                    IntStream.range(0, 40)
                            .forEach(i -> sim.add(new Collider(new Solid.Sphere(1))
                                    .at(3 * i, -9, 0)
                                    .measured()));
                    Collider pan = new Collider(new Solid.Box(300, 20))
                            .at(150, 10, 0)
                            .hollow()
                            .restitution(0)
                            .measured();
                    Group pile = group(new Radius(0.1f), new Contact(), new Gravity(), pan);
                    IntStream.range(0, 2400)
                            .forEach(i -> pile.spawn(0.1f + i % 1200 * 0.25f, 0.1f + Math.floorDiv(i, 1200) * 0.2f, 0));
                    sim.run(0.5);
                    return pan.impulse();
                })
                .toList();
        assertThat(readings.get(0).y()).isCloseTo(-2400 * G / 60, withinPercentage(1));
        assertThat(readings.get(1)).isEqualTo(readings.get(0));
    }
}
