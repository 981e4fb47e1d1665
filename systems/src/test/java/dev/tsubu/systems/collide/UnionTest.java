package dev.tsubu.systems.collide;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static org.assertj.core.api.Assertions.withinPercentage;

import dev.tsubu.engine.Group;
import dev.tsubu.engine.Handle;
import dev.tsubu.systems.Lab;
import dev.tsubu.systems.event.Events;
import dev.tsubu.systems.fluid.Fluid;
import dev.tsubu.systems.force.Gravity;
import dev.tsubu.systems.motion.Radius;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.joml.Vector3f;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Solids that touch or overlap behave as the one solid that they form. */
class UnionTest extends Lab {
    /** Builds a floor at y = 0, from x = 0 to 12. */
    private void floor(String kind, float restitution) {
        for (int i = 0; i < 12; i++) {
            Collider piece = switch (kind) {
                case "boxes" -> new Collider(new Solid.Box(1, 1, 4)).at(i + 0.5f, -0.5f, 0);
                case "overlapping" -> new Collider(new Solid.Box(1.7f, 1 + i, 4)).at(i + 0.5f, -0.5f - i / 2f, 0);
                case "turned" -> new Collider(new Solid.Box(1, 1, 4, 90 * (i % 4), 0)).at(i + 0.5f, -0.5f, 0);
                case "segments" -> new Collider(Solid.segment(i, 0, i + 1, 0));
                default -> i == 0 ? Collider.floor(0) : new Collider(new Solid.Box(0.5f, 1, 4)).at(i, -0.5f, 0);
            };
            sim.add(piece.restitution(restitution));
        }
    }

    static Stream<Object[]> floors() {
        return Stream.of("boxes", "overlapping", "turned", "segments", "sunk in a plane")
                .flatMap(kind -> Stream.of(
                        new Object[] {kind, 2, 0f}, new Object[] {kind, 2, 0.1f}, new Object[] {kind, 3, 0.1f}));
    }

    @ParameterizedTest
    @MethodSource("floors")
    void shotsLeaveSeamsAsTheyLeaveOneFace(String kind, int dimensions, float radius) {
        open(dimensions);
        floor(kind, 1);
        Group shots = group(new Radius(radius));
        Random random = new Random(1);
        List<Vector3f> launches = new ArrayList<>();
        for (int i = 0; i < 3000; i++) {
            // A third are aimed exactly down a seam.
            boolean atSeam = i % 3 == 0;
            launches.add(new Vector3f(atSeam ? 0 : random.nextFloat(-5, 5), random.nextFloat(-15, -5), 0));
            shots.spawn(
                    new Vector3f(atSeam ? 2 + i % 8 : random.nextFloat(3, 9), random.nextFloat(0.5f, 1), 0),
                    launches.get(i));
        }
        sim.run(0.3);
        for (int i = 0; i < shots.count(); i++) {
            assertThat(velocity(shots, i).distance(launches.get(i).mul(1, -1, 1)))
                    .isLessThan(0.01f);
        }
    }

    @ParameterizedTest
    @MethodSource("floors")
    void whatSlidesOverSeamsKeepsItsSpeed(String kind, int dimensions, float radius) {
        open(dimensions);
        floor(kind, 0.5f);
        Group pucks = group(new Radius(radius), new Gravity());
        for (int i = 0; i < 500; i++) {
            pucks.spawn(new Vector3f(0.75f, radius, 0), new Vector3f(0.01f * i, 0, 0));
        }
        for (int step = 0; step < 120; step++) {
            sim.step();
            assertThat(positions(pucks)).allMatch(place -> Math.abs(place.y - radius) < 1e-3f);
        }
        for (int i = 0; i < pucks.count(); i++) {
            assertThat(velocity(pucks, i).distance(0.01f * i, 0, 0)).isLessThan(2e-3f);
        }
    }

    @Test
    void theNearerOfTwoWallsAnswersThoughItWasAddedLater() {
        open(2);
        sim.add(new Collider(new Solid.Box(0.1f, 9)).at(3, 0, 0).response(Collider.Response.KILL));
        Handle near =
                sim.add(new Collider(new Solid.Box(0.1f, 9)).at(2.05f, 0, 0).restitution(1));
        Group shot = particle(0, 0, 300, 0, new Events());
        sim.step();
        assertThat(at(shot, 0).x).isCloseTo(-1, within(1e-3f));
        assertThat(shot.get(Events.class).count()).isEqualTo(1);
        assertThat(shot.get(Events.class).get(0).other()).isEqualTo(near);
    }

    @Test
    void aLosslessShotLeavesARightAngleTheWayItCame() {
        open(2);
        sim.add(new Collider(new Solid.Box(9, 1)).at(0, -0.5f, 0).restitution(1));
        sim.add(new Collider(new Solid.Box(1, 9)).at(-0.5f, 0, 0).restitution(1));
        Group shot = particle(1, 0.5f, -180, -120, new Events());
        sim.step();
        assertThat(at(shot, 0).distance(2, 1.5f, 0)).isLessThan(1e-3f);
        assertThat(velocity(shot, 0).distance(180, 120, 0)).isLessThan(1e-3f);
        assertThat(shot.get(Events.class).count()).isEqualTo(2);
    }

    @ParameterizedTest
    @ValueSource(floats = {5, 20, 45, 60, 70})
    void aBallRestsInAWedgeAndRunsFreelyAlongIt(float halfAngle) {
        open(3);
        float sine = (float) Math.sin(Math.toRadians(halfAngle));
        float cosine = (float) Math.cos(Math.toRadians(halfAngle));
        sim.add(new Collider(new Solid.Plane(cosine, sine, 0)));
        sim.add(new Collider(new Solid.Plane(-cosine, sine, 0)));
        Group ball = group(new Radius(0.1f), new Gravity());
        ball.spawn(new Vector3f(0.01f, 0.1f / sine + 0.5f, 0), new Vector3f(0, 0, 1));
        sim.run(5);
        assertThat(at(ball, 0).distance(0, 0.1f / sine, 5)).isLessThan(1e-3f);
        assertThat(velocity(ball, 0).distance(0, 0, 1)).isLessThan(1e-3f);
    }

    @Test
    void waterStandsAsHighOnFlushBoxesAsOnAPlane() {
        double[] levels = Stream.of("boxes", "sunk in a plane", "plane")
                .mapToDouble(kind -> {
                    open(2);
                    if (kind.equals("plane")) {
                        sim.add(Collider.floor(0).restitution(0));
                    } else {
                        floor(kind, 0);
                    }
                    sim.add(Collider.leftWall(1).restitution(0));
                    sim.add(Collider.rightWall(5).restitution(0));
                    Group water = group(new Radius(0.1f), new Fluid(), new Gravity());
                    IntStream.range(0, 60)
                            .forEach(i -> water.spawn(1.1f + i % 20 * 0.2f, 0.1f + Math.floorDiv(i, 20) * 0.2f, 0));
                    sim.run(4);
                    return positions(water).stream()
                            .mapToDouble(place -> place.y)
                            .average()
                            .orElseThrow();
                })
                .toArray();
        assertThat(levels[0]).isCloseTo(levels[2], withinPercentage(2));
        assertThat(levels[1]).isCloseTo(levels[2], withinPercentage(2));
    }
}
