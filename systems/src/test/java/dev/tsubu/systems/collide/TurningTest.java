package dev.tsubu.systems.collide;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.withinPercentage;

import dev.tsubu.engine.Group;
import dev.tsubu.systems.Lab;
import dev.tsubu.systems.fluid.Fluid;
import dev.tsubu.systems.force.Gravity;
import dev.tsubu.systems.motion.Radius;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.joml.Quaternionf;
import org.joml.Vector2f;
import org.joml.Vector2fc;
import org.joml.Vector3f;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class TurningTest extends Lab {
    @ParameterizedTest
    @ValueSource(ints = {30, 60})
    void aTurningBatThrowsAtTwiceTheSpeedOfThePointThatHits(int fps) {
        open(2);
        Collider bat =
                new Collider(Solid.segment(0, 0, 3, 0)).turned(0, 0, -20.3f).restitution(1);
        Group ball = particle(2, 0, 0, 0, bat);
        sim.step();
        for (int frame = 0; frame < fps / 2; frame++) {
            bat.angles.z += 60f / fps;
            sim.update(1.0 / fps);
        }
        assertThat(velocity(ball, 0).length()).isCloseTo((float) (2 * 2 * Math.PI / 3), withinPercentage(0.5));
        assertThat(velocity(ball, 0).normalize().y).isGreaterThan(0.999f);
    }

    @Test
    void aRoughTurntableCarriesWhatRestsOnIt() {
        open(3);
        Collider table = new Collider(new Solid.Box(4, 1, 4)).at(0, -0.5f, 0).friction(1);
        Group coin = particle(1, 0, 0, 0, new Gravity(), table);
        sim.step();
        for (int step = 0; step < 180; step++) {
            table.angles.y += 0.5f;
            sim.step();
        }
        assertThat(at(coin, 0).distance(0, 0, -1)).isLessThan(0.03f);
    }

    @Test
    void whatSticksTurnsWithIt() {
        open(3);
        Collider globe = new Collider(new Solid.Sphere(1)).response(Collider.Response.STICK);
        Group dart = particle(2, 0, -9, 0, globe);
        sim.run(0.5);
        Quaternionf attitude = new Quaternionf();
        for (int step = 0; step < 100; step++) {
            globe.turnTo(attitude.rotateLocalX(0.05f).rotateLocalY(0.03f));
            sim.step();
        }
        assertThat(at(dart, 0).distance(attitude.transform(new Vector3f(1, 0, 0))))
                .isLessThan(1e-3f);
    }

    @ParameterizedTest
    @ValueSource(strings = {"box", "polygon", "polygon that is replaced"})
    void aTurningFlaskKeepsItsWater(String kind) {
        open(2);
        Collider flask = new Collider(kind.equals("box") ? new Solid.Box(1, 2) : outline(0))
                .hollow()
                .restitution(0);
        Group water = group(new Radius(0.02f), new Fluid(), new Gravity(), flask);
        IntStream.range(0, 240)
                .forEach(i -> water.spawn((i % 24 + 1) * 0.04f - 0.5f, (Math.floorDiv(i, 24) + 0.6f) * 0.04f - 1, 0));
        sim.run(0.2);
        for (int step = 1; step <= 60; step++) {
            if (kind.endsWith("replaced")) {
                flask.solid = outline(1.5f * step);
            } else {
                flask.angles.z = 1.5f * step;
            }
            sim.step();
        }
        sim.run(0.5);
        assertThat(positions(water)).allMatch(place -> Math.abs(place.x) < 1 && Math.abs(place.y) < 0.5f);
    }

    private static Solid outline(float degrees) {
        return new Solid.Polygon(Stream.of(
                        new Vector3f(-0.5f, -1, 0),
                        new Vector3f(0.5f, -1, 0),
                        new Vector3f(0.5f, 1, 0),
                        new Vector3f(-0.5f, 1, 0))
                .map(corner -> corner.rotateZ((float) Math.toRadians(degrees)))
                .<Vector2fc>map(corner -> new Vector2f(corner.x, corner.y))
                .toList());
    }
}
