package dev.tsubu.systems.emit;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import dev.tsubu.engine.Group;
import dev.tsubu.systems.Lab;
import dev.tsubu.systems.force.Gravity;
import dev.tsubu.systems.life.Life;
import dev.tsubu.systems.look.Drawn;
import java.util.Arrays;
import java.util.stream.IntStream;
import org.joml.Vector3f;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class EmissionTest extends Lab {
    @ParameterizedTest
    @ValueSource(ints = {30, 60, 240})
    void theRateIsExactAtAnyFrameRate(int fps) {
        open(2);
        Group slow = group(new Emitter().rate(2.5f));
        Group fast = group(new Emitter().rate(700));
        frames(10, fps);
        assertThat(slow.count()).isCloseTo(25, within(1));
        assertThat(fast.count()).isCloseTo(7000, within(1));
    }

    @Test
    void settingTheRateEveryFrameOrAfterAnIdleMinuteChangesNothing() {
        open(2);
        Emitter emitter = new Emitter();
        Group group = group(emitter);
        sim.run(60);
        for (int frame = 0; frame < 300; frame++) {
            emitter.rate = 10;
            sim.step();
            assertThat(group.count()).isCloseTo((frame + 1) / 6, within(1));
        }
    }

    @ParameterizedTest
    @ValueSource(ints = {30, 60, 144, 47})
    void anEmitterThatTheHostMovesLeavesAnEvenTrail(int fps) {
        open(3);
        Emitter emitter = new Emitter().at(0, 0, 0).rate(600);
        Group group = group(emitter);
        for (int frame = 1; frame <= fps; frame++) {
            emitter.position.x = 120f * frame / fps;
            sim.update(1.0 / fps);
        }
        assertEvenlySpaced(group);
    }

    @Test
    void aFastJetHasNoClumps() {
        open(3);
        Group group = group(new Emitter().rate(600).toward(1, 0, 0).speed(120, 120));
        frames(1, 30);
        assertEvenlySpaced(group);
    }

    private static void assertEvenlySpaced(Group group) {
        assertThat(group.count()).isCloseTo(600, within(1));
        IntStream.range(1, group.count())
                .forEach(row ->
                        assertThat(at(group, row).distance(at(group, row - 1))).isCloseTo(0.2f, within(0.001f)));
    }

    @Test
    void aShellSurroundsWhereTheEmitterWasAtEachBirth() {
        open(3);
        Emitter emitter = new Emitter().at(0, 0, 0).rate(500).shape(new Shape.Shell(2));
        Group group = group(emitter, Life.immortal());
        for (int frame = 1; frame <= 30; frame++) {
            emitter.position.x = 2 * frame;
            sim.update(1 / 30.0);
        }
        for (int row = 0; row < group.count(); row++) {
            assertThat(at(group, row).distance(60 * (1 - group.floats(Life.AGE)[row]), 0, 0))
                    .isCloseTo(2, within(0.001f));
        }
    }

    @Test
    void aTeleportLeavesNothingOnTheWay() {
        open(2);
        Emitter emitter = new Emitter().rate(600);
        Group group = group(emitter);
        sim.step();
        emitter.teleport(100, 0, 0);
        emitter.position.x = 101;
        sim.step();
        assertThat(positions(group))
                .hasSize(20)
                .allMatch(place -> place.x == 0 || place.x >= 100)
                .anyMatch(place -> place.x > 100 && place.x < 101);
    }

    @ParameterizedTest
    @CsvSource({"3, 12.5, 0.5", "2, 25, 0.6"})
    void aBallIsFilledEvenly(int dimensions, double percent, double tolerance) {
        open(dimensions);
        Group group = group(new Emitter().shape(new Shape.Ball(1)).burst(100_000));
        sim.step();
        assertThat(positions(group).stream()
                                .filter(place -> place.length() < 0.5)
                                .count()
                        / 1000.0)
                .isCloseTo(percent, within(tolerance));
        assertThat(positions(group).stream()
                                .filter(place -> place.y > 0 && place.x > 0)
                                .count()
                        / 1000.0)
                .isCloseTo(25, within(0.6));
    }

    @ParameterizedTest
    @CsvSource({"2, 0.5", "3, 0.2679"})
    void aConeIsFilledEvenlyAboutItsDirection(int dimensions, double shareWithinHalfTheAngle) {
        open(dimensions);
        Group group = group(new Emitter().toward(3, 4, 0).spread(60).speed(2, 2).burst(50_000));
        sim.step();
        double[] angles = IntStream.range(0, group.count())
                .mapToDouble(row -> Math.toDegrees(velocity(group, row).angle(new Vector3f(3, 4, 0))))
                .toArray();
        assertThat(Arrays.stream(angles).max().orElseThrow()).isBetween(59.9, 60.01);
        assertThat(Arrays.stream(angles).filter(angle -> angle < 30).count() / 50_000.0)
                .isCloseTo(shareWithinHalfTheAngle, within(0.008));
        assertThat(fastest(group)).isCloseTo(2, within(1e-5));
    }

    @Test
    void aNewbornHasFeltGravityForExactlyItsAge() {
        open(2);
        Group group = group(new Emitter().rate(1234), new Life(0.3f), new Gravity());
        sim.run(1);
        assertThat(group.count()).isCloseTo(370, within(1));
        for (int row = 0; row < group.count(); row++) {
            float age = group.floats(Life.AGE)[row];
            assertThat(at(group, row).y).isCloseTo(-G * age * age / 2, within(1e-6f));
        }
    }

    @Test
    void slowMotionStretchesALife() {
        open(2);
        Group group = particle(0, 0, 3, 0, new Life(2));
        group.interpolate();
        sim.clock().setTimeScale(0.1);
        frames(1, 60);
        assertThat(at(group, 0).x).isCloseTo(0.3f, within(1e-5f));
        for (int frame = 0; frame < 25; frame++) {
            float before = Drawn.position(group, 0).x;
            sim.update(1 / 60.0);
            assertThat(Drawn.position(group, 0).x - before).isCloseTo(0.005f, within(1e-5f));
        }
        frames(19 - 26 / 60.0, 60);
        assertThat(group.count()).isEqualTo(1);
        sim.update(1 / 60.0);
        assertThat(group.count()).isZero();
    }

    @Test
    void badSettingsAreNamed() {
        open(2);
        assertThatThrownBy(() -> group(new Life(-1)))
                .hasMessage("Life.seconds is -1 but must be from 0.000001 to 100000 s");
        assertThatThrownBy(() -> new Shape.Ball(Float.NaN)).hasMessageContaining("A ball's radius is NaN");
        sim.add(new Emitter());
        assertThatThrownBy(sim::step).hasMessageContaining("has no group to fill");
    }
}
