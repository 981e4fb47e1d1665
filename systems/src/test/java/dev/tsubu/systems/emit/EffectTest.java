package dev.tsubu.systems.emit;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.withinPercentage;

import dev.tsubu.engine.Group;
import dev.tsubu.engine.Simulation;
import dev.tsubu.engine.column.VectorColumn;
import dev.tsubu.systems.Lab;
import dev.tsubu.systems.Tsubu;
import dev.tsubu.systems.life.Life;
import dev.tsubu.systems.look.Color;
import dev.tsubu.systems.look.Drawn;
import dev.tsubu.systems.look.Tint;
import dev.tsubu.systems.look.Trail;
import dev.tsubu.systems.motion.Mass;
import dev.tsubu.systems.motion.Scale;
import java.lang.ref.WeakReference;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.joml.Vector3f;
import org.junit.jupiter.api.Test;

class EffectTest extends Lab {
    private static final Effect PUFF = Effect.of(
                    "puff",
                    () -> List.of(
                            new Emitter()
                                    .burst(5)
                                    .rate(60)
                                    .duration(0.5f)
                                    .shape(new Shape.Ball(1))
                                    .spread(180)
                                    .speed(1, 2),
                            Life.between(0.3f, 0.6f),
                            new Mass(2),
                            new Trail()))
            .and(
                    "ash",
                    () -> List.of(
                            new Emitter()
                                    .on(Trigger.Moment.DEATH, "puff", 2)
                                    .spread(180)
                                    .speed(1, 1),
                            new Life(0.2f)));

    private static final Effect JET = Effect.of(
            "jet",
            () -> List.of(new Emitter().at(1, 0, 0).rate(60).toward(1, 0, 0).speed(1, 1), new Life(1)));

    private static Set<Vector3f> everything(Simulation simulation) {
        return simulation.groups().stream()
                .flatMap(group -> positions(group).stream())
                .collect(Collectors.toSet());
    }

    @Test
    void aReusedSlotPlaysAsAFreshSimulationDoes() {
        Simulation fresh = open(3);
        Simulation used = open(3);
        Instance first =
                PUFF.play(used).at(50, 0, 0).scale(3).tint(Color.rgb(0xff0000)).with(Mass.KILOGRAMS, 7);
        used.group("puff").interpolate();
        used.step();
        assertThat(Mass.of(used.group("puff"), 0)).isEqualTo(7);
        used.run(2);
        assertThat(first.isFinished()).isTrue();
        for (Simulation simulation : List.of(fresh, used)) {
            PUFF.play(simulation).at(-5, 0, 0).seed(9);
            first.at(99, 0, 0).scale(9).clear();
            simulation.run(0.45);
        }
        Group puff = used.group("puff");
        assertThat(everything(used)).hasSizeGreaterThan(30).isEqualTo(everything(fresh));
        assertThat(List.of(Mass.of(puff, 0), puff.floats(Scale.FACTOR)[0])).containsExactly(2f, 1f);
        assertThat(puff.ints(Tint.COLOR)[0]).isEqualTo(Color.WHITE.packed());
        assertThat(Drawn.position(puff, 0).x).isLessThan(0);
        IntStream.range(0, 12)
                .forEach(back -> assertThat(puff.floats(puff.get(Trail.class)
                                .place(used, 0, back)
                                .x())[0])
                        .isLessThan(0));
    }

    @Test
    void anInstanceIsTheSameAloneOrInACrowdAndOthersDiffer() {
        Simulation alone = open(2);
        PUFF.play(alone).seed(4);
        alone.run(0.5);
        Simulation crowded = open(Tsubu.in2D().threads(2));
        IntStream.range(0, 1000).forEach(i -> PUFF.play(crowded));
        PUFF.play(crowded).seed(4);
        crowded.run(0.5);
        assertThat(crowded.groups()).hasSize(2);
        assertThat(everything(crowded).containsAll(everything(alone))).isTrue();
        assertThat((long) everything(crowded).size()).isCloseTo(crowded.count(), withinPercentage(0.1));
    }

    @Test
    void positionRotationScaleAndRateAreItsOwn() {
        open(2);
        Instance instance = JET.play(sim).at(10, 0, 0).rotation(90).scale(2).rate(0.5f);
        sim.run(0.5);
        Group jet = sim.group("jet");
        assertThat(instance.count()).isEqualTo(15);
        assertThat(velocity(jet, 0).distance(0, 2, 0)).isLessThan(1e-6f);
        assertThat(at(jet, 0).distance(10, 2 + 2 * jet.floats(Life.AGE)[0], 0)).isLessThan(1e-5f);
    }

    @Test
    void stoppingLetsParticlesFinishAndClearingDoesNot() {
        open(2);
        Instance stopped = JET.play(sim);
        Instance cleared = PUFF.play(sim);
        Instance other = JET.play(sim);
        sim.run(0.4);
        stopped.stop();
        cleared.clear();
        sim.step();
        assertThat(List.of(stopped.count(), cleared.count(), other.count())).containsExactly(24, 0, 25);
        assertThat(List.of(stopped.isFinished(), cleared.isFinished())).containsExactly(false, true);
        sim.run(1);
        assertThat(List.of(stopped.isFinished(), other.isFinished())).containsExactly(true, false);
        assertThat(sim.count()).isEqualTo(other.count());
    }

    @Test
    void localParticlesTurnAndJumpWithTheirInstanceAlone() {
        open(2);
        Effect halo = Effect.of(
                "halo", () -> List.of(new Emitter().at(1, 0, 0).burst(1).local(), new Life(9)));
        Instance moved = halo.play(sim);
        halo.play(sim);
        Group group = sim.group("halo");
        group.interpolate();
        sim.step();
        moved.at(100, 0, 0).rotation(90);
        sim.step();
        assertThat(at(group, 0).distance(100, 1, 0)).isLessThan(1e-4f);
        assertThat(group.get(VectorColumn.PREVIOUS_POSITION, 0, new Vector3f()).x)
                .isEqualTo(101);
        assertThat(at(group, 1)).isEqualTo(new Vector3f(1, 0, 0));
    }

    @Test
    void aPrewarmedInstanceJoinsThoseThatAreAlreadyPlaying() {
        open(2);
        Effect warm = Effect.of(
                "warm", () -> List.of(new Emitter().rate(60).speed(1, 1).prewarm(3), new Life(1)));
        Instance first = warm.play(sim);
        sim.run(0.5);
        first.stop();
        Instance second = warm.play(sim).at(7, 0, 0);
        sim.step();
        assertThat(List.of(first.count(), second.count())).allMatch(count -> count >= 59 && count <= 61);
        assertThat(positions(sim.group("warm")).stream().filter(place -> place.x == 7))
                .hasSize(second.count());
    }

    @Test
    void whatIsForgottenLeavesNothingBehind() {
        open(2);
        WeakReference<Instance> forgotten = new WeakReference<>(PUFF.play(sim));
        long bytes = 0;
        for (int second = 0; second < 60; second++) {
            IntStream.range(0, 20).forEach(i -> PUFF.play(sim));
            sim.run(1);
            bytes = second == 10 ? sim.group("puff").bytes() : bytes;
        }
        assertThat(sim.group("puff").bytes()).isLessThanOrEqualTo(bytes * 3 / 2);
        System.gc();
        assertThat(forgotten.get()).isNull();
        sim.run(32);
        assertThat(sim.entities()).isEmpty();
        Instance again = PUFF.play(sim);
        sim.step();
        assertThat(again.count()).isEqualTo(6);
    }

    @Test
    void eachLayerHasItsOwnPrewarmAndTheRateCountsOnce() {
        open(2);
        Effect mixed = Effect.of(
                        "smoke",
                        () -> List.of(new Emitter().rate(30).perMetre(10).prewarm(2)))
                .and("flash", () -> List.of(new Emitter().burst(1), new Life(0.5f)))
                .and("stars", () -> List.of(new Emitter().on(Trigger.Moment.BIRTH, "flash", 20)));
        mixed.play(sim).rate(0.4f).at(0, 0, 0).moveTo(1, 0, 0);
        sim.step();
        assertThat(sim.groups().stream().map(Group::count)).containsExactly(24 + 4, 1, 20);
    }

    @Test
    void aLocalChildKeepsUpWithItsLocalParent() {
        open(2);
        Instance instance = Effect.of("a", () -> List.of(new Emitter().burst(1).local(), new Life(0.1f)))
                .and(
                        "b",
                        () -> List.of(
                                new Emitter().on(Trigger.Moment.DEATH, "a", 1).local()))
                .play(sim)
                .at(0, 0, 0);
        for (int step = 1; step <= 20; step++) {
            instance.moveTo(step, 0, 0);
            sim.step();
        }
        assertThat(at(sim.group("b"), 0).x).isEqualTo(20);
    }

    @Test
    void mistakesAreNamedAndLeaveNothing() {
        open(2);
        assertThatThrownBy(() -> Effect.of("bare", () -> List.of(new Life(1))).play(sim))
                .hasMessageContaining("'bare' must make a new Emitter");
        assertThatThrownBy(() -> JET.and("child", () -> List.of(new Emitter().on(Trigger.Moment.HIT, "jett", 1)))
                        .play(sim))
                .hasMessageContaining("did you mean 'jet'");
        assertThat(sim.entities()).isEmpty();
        assertThatThrownBy(() -> JET.play(sim).at(Float.NaN, 0, 0)).hasMessageContaining("position is NaN");
        assertThatThrownBy(() -> JET.play(sim).with(Mass.KILOGRAMS, 1)).hasMessageContaining("has the column 'mass'");
    }
}
