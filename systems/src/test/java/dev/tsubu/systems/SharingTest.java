package dev.tsubu.systems;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.tsubu.engine.Group;
import dev.tsubu.engine.formula.Scalar;
import dev.tsubu.systems.collide.Collider;
import dev.tsubu.systems.collide.Solid;
import dev.tsubu.systems.force.Gravity;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.joml.Vector2f;
import org.joml.Vector2fc;
import org.joml.Vector3f;
import org.junit.jupiter.api.Test;

/** Like groups and like fields share compiled loops, and must share nothing else. */
class SharingTest extends Lab {
    @Test
    void eachOfManyCollidersHasItsOwnSizePlaceAndBounce() {
        open(3);
        Group balls = group();
        for (int i = 0; i < 30; i++) {
            float radius = 0.2f + i / 100f;
            Solid solid = i % 2 == 0 ? new Solid.Sphere(radius) : new Solid.Box(1, 2 * radius, 1);
            sim.add(new Collider(solid).at(2 * i, 0, 0).restitution(i / 30f));
            balls.spawn(new Vector3f(2 * i, radius + 1, 0), new Vector3f(0, -4, 0));
        }
        sim.run(0.5);
        for (int i = 0; i < 30; i++) {
            assertThat(at(balls, i).y).isCloseTo(0.2f + i / 100f + i / 30f, within(0.001f));
        }
    }

    @Test
    void aPolygonOfManyCornersHoldsWhatIsInside() {
        open(2);
        List<Vector2fc> corners = IntStream.range(0, 100)
                .<Vector2fc>mapToObj(
                        i -> new Vector2f((float) Math.cos(i * Math.PI / 50), (float) Math.sin(i * Math.PI / 50)))
                .toList();
        Group gas = group(new Collider(new Solid.Polygon(corners)).restitution(1));
        gas.spawn(50, p -> p.setVelocity(p.vec(p.random(-9, 9), p.random(-9, 9), Scalar.of(0))));
        sim.run(1);
        assertThat(positions(gas)).allMatch(place -> place.length() < 1);
    }

    @Test
    void groupsThatAreAddedOneByOneFallByTheirOwnFieldsAndTheWorlds() {
        open(2);
        List<Group> groups = new ArrayList<>();
        for (int i = 0; i < 20; i++) {
            groups.add(particle(0, 0, 0, 0, new Gravity(i)));
            sim.step();
        }
        sim.add(new Gravity(6));
        sim.step();
        for (int i = 0; i < 20; i++) {
            assertThat(velocity(groups.get(i), 0).y).isCloseTo(-(i * (21 - i) + 6) / 60f, within(1e-4f));
        }
    }
}
