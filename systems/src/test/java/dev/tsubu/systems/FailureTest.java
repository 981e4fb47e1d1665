package dev.tsubu.systems;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.catchThrowable;

import com.artemis.Aspect;
import com.artemis.BaseSystem;
import dev.tsubu.engine.ColumnSystem;
import dev.tsubu.engine.Group;
import dev.tsubu.engine.JointSystem;
import dev.tsubu.engine.Phase;
import dev.tsubu.engine.Rows;
import dev.tsubu.engine.Simulation;
import dev.tsubu.engine.SimulationSystem;
import dev.tsubu.engine.Substep;
import dev.tsubu.engine.column.VectorColumn;
import dev.tsubu.systems.emit.Effect;
import dev.tsubu.systems.emit.Emitter;
import dev.tsubu.systems.force.Drag;
import dev.tsubu.systems.force.Gravity;
import dev.tsubu.systems.force.SpringAnchor;
import dev.tsubu.systems.life.Life;
import dev.tsubu.systems.motion.Pin;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.stream.Stream;
import org.junit.jupiter.api.Named;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

/** A game that catches what a step throws, and goes on. */
class FailureTest extends Lab {
    /** Does something in step 30, so many times. */
    private static final class Mischief {
        private final Consumer<Simulation> deed;
        private int left;

        Mischief(int times, Consumer<Simulation> deed) {
            this.deed = deed;
            left = times;
        }

        void strike(Simulation simulation) {
            if (simulation.steps() >= 30 && left-- > 0) {
                deed.accept(simulation);
            }
        }
    }

    private static BaseSystem ordinary(Phase phase, Mischief mischief) {
        return new SimulationSystem(phase) {
            @Override
            protected void processSystem() {
                mischief.strike(simulation());
            }
        };
    }

    static Stream<Named<Function<Mischief, BaseSystem>>> systems() {
        return Stream.of(
                Named.of("input", mischief -> ordinary(Phase.INPUT, mischief)),
                Named.of("after the births", mischief -> ordinary(Phase.after(Phase.EMIT, "late"), mischief)),
                Named.of("in a substep", mischief -> ordinary(Phase.MOVE, mischief)),
                Named.of("rules", mischief -> ordinary(Phase.RULES, mischief)),
                Named.of("a column loop", mischief -> new ColumnSystem(Phase.FORCES, Aspect.all(Emitter.class)) {
                    @Override
                    protected void process(Rows rows) {
                        mischief.strike(simulation());
                    }
                }),
                Named.of("a joint system", mischief -> new JointSystem(Phase.COLLIDE, Aspect.all(Emitter.class)) {
                    @Override
                    protected void process(Substep substep) {
                        mischief.strike(simulation());
                    }
                }),
                Named.of("the end of the step", mischief -> new SimulationSystem(Phase.RULES) {
                    @Override
                    protected void processSystem() {}

                    @Override
                    protected void endStep() {
                        mischief.strike(simulation());
                    }
                }));
    }

    /** Plays a second of frames, mends the drag after each failure, and returns the failures and the particles' hash. */
    private List<Long> play(BaseSystem system) {
        Drag drag = new Drag(30);
        open(Tsubu.in2D().with(system)).add(drag, new Gravity());
        group(new Emitter().rate(600).speed(1, 2).spread(30), new Life(0.4f));
        long failures = 0;
        for (int frame = 0; frame < 60; frame++) {
            try {
                sim.update(1 / 60.0);
            } catch (RuntimeException e) {
                failures++;
                drag.rate = 30;
            }
        }
        sim.update(0);
        assertThat(sim.steps()).isEqualTo(60);
        return List.of(failures, sim.particleHash());
    }

    @ParameterizedTest
    @MethodSource("systems")
    void aSystemThatThrowsLeavesAllElseInStep(Function<Mischief, BaseSystem> system) {
        long clean = play(system.apply(new Mischief(0, simulation -> {}))).get(1);
        List<Long> troubled = play(system.apply(new Mischief(5, simulation -> {
            throw new IllegalStateException("oops");
        })));
        assertThat(troubled.get(0)).isBetween(2L, 5L);
        assertThat(troubled.get(1)).isEqualTo(clean);
    }

    @ParameterizedTest
    @ValueSource(floats = {-1, 1e6f})
    void aStepThatMeetsABadSettingGoesOnFromThereOnceThatIsMended(float rate) {
        Consumer<Simulation> spoil = simulation -> simulation.entities().get(0).get(Drag.class).rate = rate;
        for (Phase phase : List.of(Phase.INPUT, Phase.after(Phase.EMIT, "late"), Phase.RULES)) {
            long clean = play(ordinary(phase, new Mischief(0, spoil))).get(1);
            assertThat(play(ordinary(phase, new Mischief(1, spoil)))).containsExactly(1L, clean);
        }
    }

    @Test
    void aSolverThatRunsOutOfMemoryIsNamedWithAdvice() {
        open(Tsubu.in2D().with(ordinary(Phase.RULES, new Mischief(1, simulation -> {
            throw new OutOfMemoryError("Java heap space");
        }))));
        assertThatThrownBy(() -> sim.run(1)).hasMessageMatching("Fail.* ran out of memory in a heap of .* -Xmx");
    }

    @ParameterizedTest
    @MethodSource("systems")
    void aCallFromASecondThreadIsBlamedOnThat(Function<Mischief, BaseSystem> system) {
        List<Throwable> errors = new ArrayList<>();
        play(system.apply(new Mischief(
                1,
                simulation -> CompletableFuture.runAsync(
                                () -> errors.add(catchThrowable(simulation::step)),
                                task -> new Thread(task, "loader").start())
                        .join())));
        assertThat(errors.get(0))
                .hasMessageContaining("on the thread 'loader'")
                .hasMessageContaining("one thread at a time");
    }

    @Test
    void aMissingColumnNamesItsComponent() {
        Group bare = open(2).addGroup("bare");
        Map.of(
                        VectorColumn.POSITION.x(),
                        "Position",
                        VectorColumn.ACCELERATION.y(),
                        "Velocity",
                        Pin.PINNED,
                        "Pin",
                        SpringAnchor.HOME.x(),
                        "SpringAnchor",
                        Life.SPAN,
                        "a Life that is not immortal")
                .forEach((column, component) -> assertThatThrownBy(() -> bare.floats(column))
                        .hasMessageEndingWith("it comes with " + component));
    }

    @Test
    void aClosedSimulationPlaysNoEffect() {
        Effect jet = Effect.of("jet", () -> List.of(new Emitter()));
        jet.play(open(2));
        sim.close();
        assertThatThrownBy(() -> jet.play(sim)).hasMessageContaining("closed");
    }
}
