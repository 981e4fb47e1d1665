package dev.tsubu.systems.collide;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import com.artemis.Aspect;
import dev.tsubu.engine.FormulaSystem;
import dev.tsubu.engine.Group;
import dev.tsubu.engine.Handle;
import dev.tsubu.engine.Layers;
import dev.tsubu.engine.Particle;
import dev.tsubu.engine.Phase;
import dev.tsubu.engine.SimulationBuilder;
import dev.tsubu.engine.Snapshot;
import dev.tsubu.engine.formula.Backend;
import dev.tsubu.engine.formula.Scalar;
import dev.tsubu.systems.Lab;
import dev.tsubu.systems.Tsubu;
import dev.tsubu.systems.event.Events;
import dev.tsubu.systems.force.Gravity;
import dev.tsubu.systems.motion.Radius;
import dev.tsubu.systems.motion.Sleep;
import java.lang.management.ManagementFactory;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import org.joml.Vector2f;
import org.joml.Vector3f;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Colliders are lines of a table: any number, in any order and any units, changed at any time. */
class TableTest extends Lab {
    /** Fills a room with every kind of solid, in an order that the seed decides, and returns the balls that fly about in it. */
    private Group level(SimulationBuilder builder, float unit, long order) {
        open(builder);
        Random random = new Random(5);
        List<Collider> colliders = new ArrayList<>();
        colliders.add(new Collider(new Solid.Box(12 * unit, 12 * unit, 3 * unit))
                .hollow()
                .friction(0.2f));
        colliders.add(new Collider(new Solid.Plane(1, 2, 0)).at(-4 * unit, -5 * unit, 0));
        for (int i = 0; i < 80; i++) {
            float size = random.nextFloat(0.2f, 1.5f) * unit;
            Solid solid = switch (i % 4) {
                case 0 -> new Solid.Sphere(size / 2);
                case 1 -> new Solid.Box(size, unit, unit, i % 8 == 1 ? 0 : i, 0);
                case 2 -> Solid.segment(0, 0, size, unit / 2);
                default -> new Solid.Capsule(new Vector3f(), new Vector3f(0, size, 0), unit / 8);
            };
            colliders.add(new Collider(solid)
                    .at(random.nextFloat(-5, 5) * unit, random.nextFloat(-5, 3) * unit, 0)
                    .restitution(random.nextFloat())
                    .friction(random.nextFloat())
                    .response(
                            i == 7
                                    ? Collider.Response.STICK
                                    : i == 9 ? Collider.Response.KILL : Collider.Response.BOUNCE));
        }
        Collections.shuffle(colliders, new Random(order));
        colliders.forEach(sim::add);
        Group balls = group(new Radius(0), new Gravity(G * unit));
        for (int i = 0; i < 1500; i++) {
            int row = balls.spawn(
                    new Vector3f(random.nextFloat(-5, 5), random.nextFloat(4.6f, 5.5f), 0).mul(unit),
                    new Vector3f(random.nextFloat(-20, 20), random.nextFloat(-20, 0), 0).mul(unit));
            balls.set(Radius.METRES, row, i % 2 * 0.05f * unit);
        }
        return balls;
    }

    private List<Vector3f> outcome(SimulationBuilder builder, float unit, long order) {
        Group balls = level(builder, unit, order);
        sim.run(2);
        return positions(balls).stream().map(place -> place.div(unit)).toList();
    }

    @ParameterizedTest
    @ValueSource(floats = {1 / 1024f, 16, 1024})
    void aScaledSceneGivesTheScaledResult(float unit) {
        assertThat(outcome(Tsubu.in2D(), unit, 0)).isEqualTo(outcome(Tsubu.in2D(), 1, 0));
        assertThat(outcome(Tsubu.in3D(), unit, 0)).isEqualTo(outcome(Tsubu.in3D(), 1, 0));
    }

    @Test
    void theOrderOfAddingTheThreadsAndTheBackEndChangeNoBit() {
        List<Vector3f> expected = outcome(Tsubu.in2D().threads(1), 1, 0);
        assertThat(expected)
                .hasSizeBetween(1000, 1499)
                .allMatch(place -> Math.abs(place.x) <= 6 && Math.abs(place.y) <= 6);
        assertThat(outcome(Tsubu.in2D().threads(3), 1, 1)).isEqualTo(expected);
        for (Backend backend : List.of(Backend.REFERENCE, Backend.SCALAR, Backend.VECTOR)) {
            assertThat(outcome(Tsubu.in2D().backend(backend), 1, 2)).isEqualTo(expected);
        }
    }

    @Test
    void aRestoredLevelGoesOnAsItDidThoughItsTableHadAnotherPast() {
        level(Tsubu.in2D(), 1, 0);
        for (int step = 0; step < 30; step++) {
            Collider moved = sim.entitiesWith(Collider.class).get(step).get(Collider.class);
            moved.position.x += 0.01f;
            moved.angles.z += step % 2;
            sim.step();
        }
        sim.run(0.1);
        Snapshot snapshot = sim.snapshot();
        sim.run(1);
        long expected = sim.hash();
        open(2).restore(snapshot);
        sim.run(1);
        assertThat(sim.hash()).isEqualTo(expected);
    }

    @ParameterizedTest
    @ValueSource(floats = {4, 400, 40_000})
    void noPointLeaksFromAPolygonOfAnySize(float height) {
        open(2);
        sim.add(new Collider(new Solid.Polygon(List.of(
                new Vector2f(0.1f * height, 0),
                new Vector2f(0.7f * height, height),
                new Vector2f(-0.3f * height, height)))));
        Group points = group(new Gravity(2.45f * height));
        points.spawn(1000, p -> {
            p.setPosition(p.vec(0.1f * height, 0.6f * height, 0));
            p.setVelocity(p.vec(p.random(-height, height), p.random(-height, height), Scalar.of(0)));
        });
        sim.run(6);
        assertThat(positions(points)).allMatch(place -> place.y > 0 && place.y < height / 100);
    }

    @Test
    void editsDefineNoFormulaAgain() {
        int[] definitions = {0};
        level(
                Tsubu.in2D().with(new FormulaSystem(Phase.LIFE, Aspect.all()) {
                    @Override
                    protected void define(Particle p) {
                        definitions[0]++;
                    }
                }),
                1,
                0);
        sim.step();
        int before = definitions[0];
        Collider box = new Collider(new Solid.Box(1, 2));
        Handle added = sim.add(box);
        for (Runnable edit : List.<Runnable>of(
                () -> box.position.x = 1,
                () -> box.solid = new Solid.Sphere(3),
                () -> box.response = Collider.Response.KILL,
                () -> added.add(new Layers("others")),
                added::delete,
                () -> sim.add(Collider.floor(-5.5f)),
                () -> sim.entitiesWith(Collider.class).forEach(Handle::delete))) {
            sim.step();
            edit.run();
        }
        sim.step();
        assertThat(definitions[0]).isEqualTo(before);
    }

    @Test
    void eachEditHoldsFromTheNextStepAndWakesWhatItTouches() {
        open(2);
        sim.add(Collider.floor(0).restitution(0));
        Collider shelf = new Collider(new Solid.Box(2, 2)).at(0, 2, 0).restitution(0);
        Handle entity = sim.add(shelf, new Layers("group 0"));
        Group ball = particle(0, 3, 0, 0, new Gravity(), new Sleep());
        Group other = particle(0, 3, 0, 0, new Gravity(), new Sleep());
        sim.run(4);
        assertThat(List.of(ball, other)).allMatch(Group::isAsleep);
        shelf.solid = new Solid.Box(2, 1);
        sim.step();
        assertThat(other.isAsleep()).isTrue();
        sim.run(4);
        assertThat(at(ball, 0).y).isCloseTo(2.5f, within(1e-4f));
        assertThat(ball.isAsleep()).isTrue();
        entity.delete();
        sim.run(1);
        assertThat(List.of(ball, other)).allMatch(group -> Math.abs(at(group, 0).y) < 1e-4f);
    }

    /** Two clusters lie far apart, over a slab that is far larger than the rest. */
    @ParameterizedTest
    @ValueSource(ints = {2, 3})
    void eachOfThousandsIsFoundHoweverTheyLie(int dimensions) {
        open(dimensions);
        Group balls = group(new Events());
        List<Handle> pegs = new ArrayList<>();
        for (int i = 0; i < 3000; i++) {
            Vector3f place = new Vector3f(i % 50 + i % 2 * 3000, Math.floorDiv(i, 50), dimensions == 2 ? 0 : i % 7);
            pegs.add(sim.add(new Collider(new Solid.Box(0.3f, 0.2f, 0.3f)).at(place.x, place.y, place.z)));
            balls.spawn(place.add(0, 0.5f, 0), new Vector3f(0, -30, 0));
        }
        sim.add(new Collider(new Solid.Box(9000, 1, 99)).at(0, -5, 0));
        sim.step();
        Events hits = balls.get(Events.class);
        assertThat(IntStream.range(0, hits.count()).mapToObj(i -> hits.get(i).other()))
                .containsExactlyElementsOf(pegs);
    }

    @Test
    void aStepWithAMovingColliderMakesNoGarbage() {
        level(Tsubu.in2D().threads(1).backend(Backend.SCALAR), 1, 0);
        Collider paddle = new Collider(new Solid.Box(2, 0.2f));
        sim.add(paddle);
        com.sun.management.ThreadMXBean threads = (com.sun.management.ThreadMXBean) ManagementFactory.getThreadMXBean();
        long least = Long.MAX_VALUE;
        for (int round = 0; round < 10; round++) {
            long before = threads.getCurrentThreadAllocatedBytes();
            for (int step = 0; step < 50; step++) {
                paddle.position.x = step / 50f;
                paddle.angles.z += 1;
                sim.step();
            }
            least = Math.min(least, threads.getCurrentThreadAllocatedBytes() - before);
        }
        assertThat(least).isZero();
    }
}
