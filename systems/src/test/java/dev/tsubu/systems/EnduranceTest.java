package dev.tsubu.systems;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.tsubu.engine.Group;
import dev.tsubu.engine.Simulation;
import dev.tsubu.systems.collide.Collider;
import dev.tsubu.systems.emit.Effect;
import dev.tsubu.systems.emit.Emitter;
import dev.tsubu.systems.force.Gravity;
import dev.tsubu.systems.life.Life;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.joml.Vector3f;
import org.junit.jupiter.api.Test;

class EnduranceTest extends Lab {
    @Test
    void afterADayBirthsAreAsExactAsAtTheStartAndMemoryIsFlat() {
        open(Tsubu.in2D().step(0.25).threads(1));
        Group steady = group(new Emitter().rate(2.5f).speed(1, 1), new Life(2));
        Group ticks = group(new Emitter().burstAt(0.3125f, 1).duration(0.75f).loop(), new Life(0.75f));
        sim.run(60);
        long bytes = steady.bytes() + ticks.bytes();
        List<Vector3f> early = positions(steady);
        sim.run(86_400 - 60);
        assertThat(steady.removed() + steady.count()).isEqualTo(216_000);
        assertThat(ticks.removed() + ticks.count()).isEqualTo(115_200);
        assertThat(ticks.floats(Life.AGE)[0]).isCloseTo(0.4375f, within(1e-6f));
        assertThat(positions(steady))
                .hasSameSizeAs(early)
                .allMatch(late -> early.stream().anyMatch(place -> place.distance(late) < 1e-5));
        assertThat(steady.bytes() + ticks.bytes()).isEqualTo(bytes);
    }

    @Test
    void simulationsOnDifferentThreadsDoNotDisturbEachOther() {
        Effect shared = Effect.of(
                "jet",
                () -> List.of(
                        new Emitter().rate(30_000).spread(40).speed(3, 5),
                        new Life(0.4f),
                        new Gravity(),
                        Collider.floor(-0.1f)));
        Supplier<Long> run = () -> {
            try (Simulation simulation = Tsubu.in3D().threads(2).build()) {
                shared.play(simulation);
                simulation.run(0.6);
                return simulation.hash();
            }
        };
        List<CompletableFuture<Long>> all = Stream.generate(
                        () -> CompletableFuture.supplyAsync(run, task -> new Thread(task).start()))
                .limit(6)
                .toList();
        assertThat(all.stream().map(CompletableFuture::join)).containsOnly(run.get());
    }
}
