package dev.tsubu.systems.contact;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static org.assertj.core.api.Assertions.withinPercentage;

import dev.tsubu.engine.Group;
import dev.tsubu.engine.column.VectorColumn;
import dev.tsubu.engine.formula.Scalar;
import dev.tsubu.systems.Lab;
import dev.tsubu.systems.collide.Collider;
import dev.tsubu.systems.collide.Solid;
import dev.tsubu.systems.emit.Shape;
import dev.tsubu.systems.force.Gravity;
import dev.tsubu.systems.motion.Frame;
import dev.tsubu.systems.motion.Mass;
import dev.tsubu.systems.motion.Pin;
import dev.tsubu.systems.motion.Position;
import dev.tsubu.systems.motion.Radius;
import dev.tsubu.systems.motion.Sleep;
import java.util.List;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.joml.Vector3f;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

@Timeout(120)
class ContactTest extends Lab {
    @ParameterizedTest
    @ValueSource(floats = {0, -327, 1000})
    void equalLosslessBallsSwapVelocitiesAnywhere(float centre) {
        open(3);
        Group balls = particle(centre - 0.3f, 0, 1, 0, new Contact().restitution(1));
        balls.spawn(new Vector3f(centre + 0.3f, 0, 0), new Vector3f(-1, 0, 0));
        sim.run(0.5);
        assertThat(velocity(balls, 0).x).isCloseTo(-1, withinPercentage(1));
        assertThat(velocity(balls, 1).x).isCloseTo(1, withinPercentage(1));
    }

    @ParameterizedTest
    @CsvSource({"1, 3, 1", "5, 0.2, 0.6", "2, 1, 0"})
    void unequalMassesOfTwoGroupsLeaveAtTheTextbookSpeeds(float m1, float m2, float e) {
        open(2);
        Group first = particle(0, 0, 4, 0, new Mass(m1), new Radius(0.3f), new Contact().restitution(e));
        Group second = particle(1, 0, -1, 0, new Mass(m2), new Contact().restitution(e));
        sim.run(0.5);
        assertThat(velocity(first, 0).x).isCloseTo((4 * m1 - m2 - 5 * e * m2) / (m1 + m2), within(0.005f));
        assertThat(velocity(second, 0).x).isCloseTo((4 * m1 - m2 + 5 * e * m1) / (m1 + m2), within(0.005f));
    }

    @ParameterizedTest
    @CsvSource({"same, 0", "other, 1", "none, 1"})
    void ballsMeetOnlyInTheSameFrame(String frameOfSecond, float speedLeft) {
        open(2);
        Frame frame = new Frame();
        Group first = particle(0, 0, 1, 0, new Contact().restitution(1), frame);
        Group second = particle(0.5f, 0, 0, 0, new Contact().restitution(1));
        if (!frameOfSecond.equals("none")) {
            second.add(frameOfSecond.equals("same") ? frame : new Frame());
        }
        sim.run(1);
        assertThat(velocity(first, 0).x).isCloseTo(speedLeft, within(0.01f));
    }

    @Test
    void neitherDrawingNorAnUnrelatedEntityChangesAPile() {
        List<List<Vector3f>> results = Stream.of(false, true)
                .map(disturbed -> {
                    open(2);
                    Group pile = group(
                            new Contact().friction(0.5f),
                            new Gravity(),
                            Collider.floor(0).friction(0.5f));
                    pile.spawn(150, p -> p.setPosition(p.vec(p.random(-1, 1), p.random(0.1f, 3), Scalar.of(0))));
                    sim.run(0.6);
                    if (disturbed) {
                        pile.interpolate();
                        sim.addGroup("other", new Position());
                    }
                    sim.run(0.5);
                    return positions(pile);
                })
                .toList();
        assertThat(results.get(1)).isEqualTo(results.get(0));
    }

    @Test
    void aGlancingBlowSendsEqualBallsOffAtRightAngles() {
        open(2);
        Group balls = particle(-1, 0.1f, 3, 0, new Contact().restitution(1));
        balls.spawn(0, 0, 0);
        sim.run(0.6);
        assertThat(velocity(balls, 1).distance(2.25f, -1.299f, 0)).isLessThan(0.01f);
        assertThat(velocity(balls, 0).dot(velocity(balls, 1))).isCloseTo(0, within(0.01f));
    }

    @ParameterizedTest
    @CsvSource({"0, 0.1, 1", "1, 0.1, 1"})
    void frictionTakesSidewaysSpeedInProportionToTheBlow(float e, float friction, float approach) {
        open(2);
        Contact contact = new Contact().restitution(e).friction(friction);
        Group wall = particle(0, -100, 0, 0, new Radius(100), new Pin(), contact);
        wall.set(Pin.PINNED, 0, 1);
        Group ball = particle(-0.1f, 0.15f, 2, -approach, contact);
        sim.run(0.1);
        assertThat(velocity(ball, 0).x).isCloseTo(2 - friction * (1 + e) * approach, within(0.02f));
    }

    @ParameterizedTest
    @CsvSource({"0, false", "0.6, true"})
    void aPyramidStandsByFrictionAloneAndDoesNotCreep(float friction, boolean stands) {
        open(2);
        Group pyramid = group(
                new Contact().friction(friction),
                new Gravity(),
                Collider.floor(0).restitution(0).friction(friction));
        for (int line = 0; line < 8; line++) {
            for (int i = 0; i < 8 - line; i++) {
                pyramid.spawn(0.201f * (i + line / 2f), 0.1f + 0.173f * line, 0);
            }
        }
        sim.run(20);
        assertThat(at(pyramid, pyramid.count() - 1).y > 1.29f).isEqualTo(stands);
    }

    @Test
    void aCrowdKeepsItsMomentum() {
        open(3);
        Group gas = group(new Contact().restitution(0.7f).friction(0.4f), new Mass());
        gas.spawn(500, p -> {
            p.setPosition(new Shape.Ball(1.5f).sample(p));
            p.setVelocity(p.position().mul(-3).add(p.vec(1, 0, 0)));
            p.set(Mass.KILOGRAMS, p.random(0.5f, 5));
        });
        Supplier<Vector3f> momentum = () -> IntStream.range(0, 500)
                .mapToObj(row -> velocity(gas, row).mul(Mass.of(gas, row)))
                .reduce(new Vector3f(), Vector3f::add);
        Vector3f before = momentum.get();
        sim.run(1);
        assertThat(momentum.get().distance(before)).isLessThan(1e-4f * before.length());
    }

    @Test
    void twoBallsAtOnePointPartAboutTheirMidpoint() {
        open(3);
        Group balls = particle(1, 2, 0, 0, new Contact());
        balls.spawn(1, 2, 0);
        sim.run(0.2);
        assertThat(at(balls, 0).distance(at(balls, 1))).isGreaterThanOrEqualTo(0.199f);
        assertThat(at(balls, 0).add(at(balls, 1)).distance(2, 4, 0)).isLessThan(1e-4f);
    }

    @ParameterizedTest
    @CsvSource({"2, 0", "2, 0.6", "3, 0.3"})
    void aPileComesToRestAndSleeps(int dimensions, float restitution) {
        open(dimensions);
        Group pile = group(new Contact().restitution(restitution).friction(0.3f), new Gravity(), new Sleep());
        sim.add(new Collider(new Solid.Box(dimensions == 2 ? 5 : 1.4f, 40, 1.4f))
                .at(0, 20, 0)
                .hollow()
                .restitution(restitution)
                .friction(0.3f));
        pile.spawn(
                300,
                p -> p.setPosition(new Shape.Box(1, 0, 1)
                        .sample(p)
                        .add(p.vec(0, 0.1f, 0).mul(p.birthIndex().add(2)))));
        sim.run(40);
        assertThat(pile.isAsleep()).as("fastest %s", fastest(pile)).isTrue();
        List<Vector3f> places = positions(pile);
        assertThat(places)
                .allMatch(place -> place.y > 0.099f
                        && places.stream()
                                        .filter(other -> other.distance(place) < 0.194f)
                                        .count()
                                == 1);
    }

    @ParameterizedTest
    @ValueSource(strings = {"one point", "a giant", "flung"})
    void badHeapsNeitherHangNorExplode(String fault) {
        open(3);
        Group heap = group(new Contact().restitution(0.5f).friction(0.3f));
        heap.spawn(2500, p -> p.setPosition(new Shape.Ball(fault.equals("one point") ? 0 : 4).sample(p)));
        if (fault.equals("a giant")) {
            heap.set(Radius.METRES, 0, 1000);
        } else if (fault.equals("flung")) {
            heap.set(VectorColumn.POSITION, 0, new Vector3f(1e30f));
        }
        sim.run(0.5);
        assertThat(positions(heap)).allMatch(Vector3f::isFinite);
        assertThat(fastest(heap)).isLessThan(60);
    }
}
