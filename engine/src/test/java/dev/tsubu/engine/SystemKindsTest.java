package dev.tsubu.engine;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.artemis.Aspect;
import com.artemis.BaseSystem;
import com.artemis.annotations.Wire;
import com.artemis.systems.IteratingSystem;
import dev.tsubu.engine.formula.Backend;
import dev.tsubu.engine.formula.Scalar;
import java.util.List;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.locks.LockSupport;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

@Timeout(60)
class SystemKindsTest {
    private static BaseSystem addsGain() {
        return new Values.Does(
                Phase.DRIFT,
                p -> p.set(
                        Values.TEMPORARY,
                        p.get(Values.TEMPORARY).add(p.settings(Values.class).scalar(v -> v.gain)))) {};
    }

    private static BaseSystem banks() {
        return new Values.Does(Phase.MOVE, p -> p.set(Values.B, p.get(Values.B).add(p.get(Values.TEMPORARY)))) {};
    }

    /** Adds the next row's A, which only a barrier makes safe. */
    static final class NeighbourSystem extends ColumnSystem {
        NeighbourSystem() {
            super(Phase.FORCES, Aspect.all(Values.class));
        }

        @Override
        protected void process(Rows rows) {
            for (int row = rows.from(); row < rows.to(); row++) {
                rows.floats(Values.TEMPORARY)[row] +=
                        rows.floats(Values.A)[(row + 1) % rows.group().count()];
            }
        }
    }

    static final class CountingSystem extends IteratingSystem {
        @Wire
        Simulation simulation;

        float seen;

        CountingSystem() {
            super(Aspect.all(Values.class));
        }

        @Override
        protected void process(int entity) {
            seen += ((Group) simulation.entity(entity)).floats(Values.B)[0];
        }
    }

    static final class FaultySystem extends ColumnSystem {
        private final Consumer<Rows> fault;

        FaultySystem(Consumer<Rows> fault) {
            super(Phase.FORCES, Aspect.all(Values.class));
            this.fault = fault;
        }

        @Override
        protected void process(Rows rows) {
            fault.accept(rows);
        }
    }

    private static List<Thread> workers() {
        return Thread.getAllStackTraces().keySet().stream()
                .filter(thread -> thread.getName().startsWith("tsubu-worker"))
                .toList();
    }

    @ParameterizedTest
    @EnumSource(Backend.class)
    void allThreeKindsWorkTogetherAndTemporariesStartAtZero(Backend backend) {
        CountingSystem counting = new CountingSystem();
        try (Simulation simulation = Simulation.builder()
                .backend(backend)
                .threads(3)
                .with(counting, banks(), new NeighbourSystem(), addsGain())
                .build()) {
            Group group = Values.addTo(simulation, 10_000);
            simulation.step();
            group.get(Values.class).gain = 5;
            simulation.step();
            IntStream.range(0, 10_000)
                    .forEach(row -> assertThat(group.floats(Values.B)[row]).isEqualTo(6 + 2 * ((row + 1) % 10_000)));
            assertThat(counting.seen).isEqualTo(2 + 8);
        }
    }

    @Test
    void formulasFuseAndTheirTemporariesTakeNoMemory() {
        try (Simulation simulation =
                Simulation.builder().with(banks(), addsGain()).build()) {
            Group group = Values.addTo(simulation, 1000);
            long bytes = group.bytes();
            simulation.step();
            assertThat(simulation.explain(group).lines())
                    .singleElement()
                    .asString()
                    .contains(" + ");
            assertThat(group.bytes()).isEqualTo(bytes);
        }
    }

    @Test
    void aSystemCanBeSwitchedOffAndOn() {
        BaseSystem adds = addsGain();
        try (Simulation simulation = Simulation.builder().with(banks(), adds).build()) {
            Group group = Values.addTo(simulation, 1);
            for (boolean on : new boolean[] {true, false, false, true}) {
                adds.setEnabled(on);
                simulation.step();
            }
            assertThat(group.floats(Values.B)[0]).isEqualTo(2);
        }
    }

    @Test
    void aChoiceRedefinesTheFormulaAndASettingDoesNot() {
        AtomicInteger defined = new AtomicInteger();
        BaseSystem system = new Values.Does(Phase.MOVE, p -> {
            defined.incrementAndGet();
            Settings<Values> values = p.settings(Values.class);
            p.set(Values.B, values.choice(v -> v.gain < 0) ? Scalar.of(99) : values.scalar(v -> v.gain));
        }) {};
        try (Simulation simulation = Simulation.builder().with(system).build()) {
            Group group = Values.addTo(simulation, 1);
            for (float gain : new float[] {1, 2, -1}) {
                group.get(Values.class).gain = gain;
                simulation.step();
                assertThat(group.floats(Values.B)[0]).isEqualTo(gain < 0 ? 99 : gain);
            }
            assertThat(defined).hasValue(2);
        }
    }

    @Test
    void anExceptionOnAWorkerReachesTheCallerWithTheSystemsName() {
        Thread caller = Thread.currentThread();
        AtomicBoolean thrown = new AtomicBoolean();
        BaseSystem faulty = new FaultySystem(rows -> {
            if (!Thread.currentThread().equals(caller) && !thrown.getAndSet(true)) {
                throw new AssertionError("boom");
            }
            while (!thrown.get()) {
                LockSupport.parkNanos(100_000);
            }
        });
        try (Simulation simulation =
                Simulation.builder().threads(4).with(faulty).build()) {
            Values.addTo(simulation, 100_000);
            assertThatThrownBy(simulation::step)
                    .isInstanceOf(SystemException.class)
                    .hasMessage("FaultySystem failed: boom");
            simulation.step();
            assertThat(simulation.steps()).isEqualTo(2);
        }
    }

    @Test
    void aChangeOfStructureFromALoopIsRefused() {
        try (Simulation simulation = Simulation.builder()
                .with(new FaultySystem(rows -> rows.group().spawn(1, p -> {})))
                .build()) {
            Values.addTo(simulation, 1);
            assertThatThrownBy(simulation::step)
                    .hasMessageContaining("FaultySystem")
                    .hasMessageContaining("do it in an ordinary system");
        }
    }

    @Test
    void checkingNamesTheFirstSystemToLeaveANaN() {
        BaseSystem spoils = new FaultySystem(rows -> rows.floats(Values.TEMPORARY)[3] = Float.NaN);
        try (Simulation simulation = Simulation.builder()
                .checkFinite(true)
                .with(addsGain(), spoils, banks())
                .build()) {
            Values.addTo(simulation, 5);
            assertThatThrownBy(simulation::step)
                    .hasMessage(
                            "FaultySystem failed: in step 1 it left temporary of particle 3 in group 'values 0' as NaN");
        }
    }

    @Test
    void workersStartOnlyForLargeJobsSleepWhenIdleAndEndOnClose() throws InterruptedException {
        try (Simulation simulation =
                Simulation.builder().threads(3).with(new NeighbourSystem()).build()) {
            Group group = Values.addTo(simulation, 100);
            simulation.step();
            assertThat(workers()).isEmpty();
            group.spawn(100_000, p -> {});
            simulation.step();
            assertThat(workers()).hasSize(2);
            while (!workers().stream().allMatch(thread -> thread.getState() == Thread.State.WAITING)) {
                Thread.sleep(5);
            }
        }
        assertThat(workers()).isEmpty();
    }
}
