package dev.tsubu.systems.collide;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static org.assertj.core.api.Assertions.withinPercentage;

import dev.tsubu.engine.Group;
import dev.tsubu.systems.Lab;
import dev.tsubu.systems.emit.Shape;
import dev.tsubu.systems.event.Events;
import dev.tsubu.systems.force.Drag;
import dev.tsubu.systems.force.Gravity;
import dev.tsubu.systems.force.Wind;
import dev.tsubu.systems.motion.Energy;
import dev.tsubu.systems.motion.Radius;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.joml.Vector2f;
import org.joml.Vector2fc;
import org.joml.Vector3f;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

class BounceTest extends Lab {
    /** Runs until so many peaks, each worked out from the state just past it. */
    private List<Float> peaks(Group ball, int count) {
        List<Float> peaks = new ArrayList<>();
        while (peaks.size() < count) {
            float before = velocity(ball, 0).y;
            sim.step();
            float speed = velocity(ball, 0).y;
            if (before > 0 && speed <= 0) {
                peaks.add(at(ball, 0).y + speed * speed / (2 * G));
            }
        }
        return peaks;
    }

    static Stream<Solid> solids() {
        return Stream.of(
                new Solid.Plane(0, 1, 0),
                new Solid.Sphere(1),
                new Solid.Box(2, 0.01f, 2),
                new Solid.Box(1, 1, 1, 30, 20),
                new Solid.Capsule(new Vector3f(-1, 0, 0), new Vector3f(1, 0, 0), 0.2f),
                Solid.segment(-1, 0, 1, 0));
    }

    @Test
    @Timeout(20)
    void restitutionSetsEveryPeak() {
        open(3);
        Group lossless = particle(0, 1, 0, 0, new Gravity(), Collider.floor(0).restitution(1));
        assertThat(peaks(lossless, 100)).allMatch(peak -> Math.abs(peak - 1) < 0.001);
        List<Float> peaks =
                peaks(particle(0, 1, 0, 0, new Gravity(), Collider.floor(0).restitution(0.5f)), 2);
        assertThat(peaks.get(0)).isCloseTo(0.25f, within(1e-4f));
        assertThat(peaks.get(1)).isCloseTo(0.0625f, within(1e-4f));
    }

    @Test
    void aBallComesToTrueRestAndThenSlidesFreely() {
        open(2);
        Group ball = particle(0, 1, 0, 0, new Gravity(), Collider.floor(0).restitution(0.5f));
        sim.run(1.5);
        for (int step = 0; step < 90; step++) {
            sim.step();
            assertThat(at(ball, 0).y).isCloseTo(0, within(1e-5f));
            assertThat(velocity(ball, 0).y).isZero();
        }
        ball.add(new Wind(1, 0, 0));
        sim.run(2);
        assertThat(velocity(ball, 0).x).isCloseTo(2, within(0.001f));
    }

    @Test
    void aBounceTakesItsShareOfSidewaysSpeedOnce() {
        open(2);
        Group ball = particle(
                0, 1, 2, 0, new Gravity(), Collider.floor(0).restitution(0.55f).bounceFriction(0.18f));
        sim.run(0.7);
        assertThat(velocity(ball, 0).x).isCloseTo(1.64f, within(1e-5f));
    }

    @Test
    void aLosslessBounceInAirNeverGainsEnergy() {
        open(2);
        Group ball = particle(
                0, 1, 0, -30, new Gravity(), new Drag(8), Collider.floor(0).restitution(1));
        for (int step = 0; step < 120; step++) {
            double before = Energy.underGravity(ball, G);
            sim.step();
            assertThat(Energy.underGravity(ball, G)).isLessThanOrEqualTo(before + 1e-5);
        }
    }

    @Test
    void aFastPointBouncesOffAThinWall() {
        open(2);
        Group point = particle(
                0,
                0,
                120,
                0,
                new Collider(new Solid.Box(0.01f, 10, 1)).at(5.005f, 0, 0).restitution(1));
        sim.run(3 / 60.0);
        assertThat(at(point, 0).x).isCloseTo(4, within(0.001f));
        assertThat(velocity(point, 0).x).isCloseTo(-120, within(0.001f));
    }

    @ParameterizedTest
    @MethodSource("solids")
    void noShapeIsPassedAtAnySpeed(Solid solid) {
        open(3);
        Group group = group(new Collider(solid).restitution(1), new Events());
        for (float speed = 400; speed < 1e6; speed *= 3) {
            group.spawn(new Vector3f(0.01f, 3, 0), new Vector3f(0, -speed, 0));
        }
        double energy = Energy.kinetic(group);
        sim.step();
        assertThat(group.get(Events.class).count()).isEqualTo(group.count());
        assertThat(Energy.kinetic(group)).isCloseTo(energy, withinPercentage(0.01));
        assertThat(IntStream.range(0, group.count())
                        .mapToObj(row -> velocity(group, row).normalize().y))
                .allMatch(up -> up > -0.9);
    }

    @ParameterizedTest
    @ValueSource(strings = {"box", "sphere", "capsule", "polygon", "walls"})
    void nothingEscapesAContainerAtAnySpeed(String container) {
        open(container.equals("polygon") || container.equals("walls") ? 2 : 3);
        Group group = group(new Gravity());
        List<Vector2fc> star = IntStream.range(0, 8)
                .<Vector2fc>mapToObj(i -> new Vector2f(
                                (float) Math.cos(i * Math.PI / 4), (float) Math.sin(i * Math.PI / 4))
                        .mul(i % 2 == 0 ? 1 : 0.4f))
                .toList();
        List<Solid> solids = switch (container) {
            case "box" -> List.of(new Solid.Box(1, 1, 1, 25, 10));
            case "sphere" -> List.of(new Solid.Sphere(1));
            case "capsule" -> List.of(new Solid.Capsule(new Vector3f(-0.5f, 0, 0), new Vector3f(0.5f, 0, 0), 0.5f));
            case "polygon" -> List.of(new Solid.Polygon(star));
            default ->
                List.of(
                        Solid.segment(-1, 0.5f, 1, 0.5f),
                        Solid.segment(-0.9f, 0.6f, 0.05f, -1),
                        Solid.segment(0.9f, 0.6f, -0.05f, -1));
        };
        solids.forEach(solid -> sim.add(
                solids.size() == 1
                        ? new Collider(solid).hollow().restitution(0.9f)
                        : new Collider(solid).restitution(0.9f)));
        group.spawn(
                1000,
                p -> p.setVelocity(
                        new Shape.Shell(1).sample(p).mul(p.random(0, 9).exp())));
        for (int step = 0; step < 240; step++) {
            sim.step();
            assertThat(positions(group)).allMatch(place -> place.length() < 1.01);
        }
    }

    @Test
    void aMovingWallThrowsAtTwiceItsSpeed() {
        open(2);
        Collider bat = new Collider(new Solid.Box(0.1f, 1, 1)).restitution(1);
        Group ball = particle(1, 0, 0, 0, new Radius(0.1f), bat);
        for (int frame = 1; frame <= 6; frame++) {
            bat.position.x = frame;
            sim.update(1 / 30.0);
        }
        assertThat(velocity(ball, 0).x).isCloseTo(60, within(0.01f));
    }

    @ParameterizedTest
    @CsvSource({"20, 0.4", "30, 0.4", "45, 0.1", "45, 1.05"})
    void aBallOnASlopeSlidesOrHoldsAsItsFrictionSays(double degrees, float friction) {
        open(2);
        double slope = Math.toRadians(degrees);
        Collider ramp =
                new Collider(new Solid.Plane((float) Math.sin(slope), (float) Math.cos(slope), 0)).friction(friction);
        Group ball = particle(0, 0, 0, 0, new Gravity(), ramp);
        sim.run(2);
        double acceleration = Math.max(0, G * (Math.sin(slope) - friction * Math.cos(slope)));
        assertThat((double) at(ball, 0).length()).isCloseTo(2 * acceleration, within(1e-4 + 0.01 * acceleration));
    }

    @Test
    void whatSticksStaysOnACeilingAndTravelsWithIt() {
        open(2);
        Collider ceiling = Collider.ceiling(1).response(Collider.Response.STICK);
        Group dart = particle(0, 0, 0, 10, new Gravity(), ceiling);
        sim.run(1);
        ceiling.position.x = 2;
        sim.run(1);
        assertThat(at(dart, 0).distance(2, 1, 0)).isLessThan(1e-4f);
    }
}
