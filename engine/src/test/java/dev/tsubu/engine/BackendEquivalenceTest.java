package dev.tsubu.engine;

import static org.assertj.core.api.Assertions.assertThat;

import com.artemis.BaseSystem;
import dev.tsubu.engine.formula.Backend;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.parallel.Execution;
import org.junit.jupiter.api.parallel.ExecutionMode;
import org.junit.jupiter.api.parallel.ResourceAccessMode;
import org.junit.jupiter.api.parallel.ResourceLock;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

class BackendEquivalenceTest {
    private static final int WIDTH = Simulation.vectorWidth();
    private static final int[] AWKWARD_COUNTS = {0, 1, WIDTH - 1, WIDTH, WIDTH + 1, 1023, 1024, 1025};

    static IntStream seeds() {
        return IntStream.range(0, 24);
    }

    @ParameterizedTest
    @Execution(ExecutionMode.CONCURRENT)
    @MethodSource("seeds")
    @ResourceLock(value = "warm-up", mode = ResourceAccessMode.READ)
    void randomFormulasGiveTheSameBitsOnEveryBackEnd(int seed) {
        long expected = hash(seed, Backend.REFERENCE, 1, AWKWARD_COUNTS, false);
        assertThat(hash(seed, Backend.SCALAR, 1, AWKWARD_COUNTS, false)).isEqualTo(expected);
        assertThat(hash(seed, Backend.VECTOR, 2, AWKWARD_COUNTS, false)).isEqualTo(expected);
    }

    @ParameterizedTest
    @Execution(ExecutionMode.CONCURRENT)
    @ValueSource(ints = {101, 102, 103})
    @ResourceLock(value = "warm-up", mode = ResourceAccessMode.READ)
    void theNumberOfThreadsChangesNoBit(int seed) {
        int[] counts = {16_383, 16_385, 1};
        long expected = hash(seed, Backend.REFERENCE, 1, counts, false);
        for (int threads : new int[] {1, 2, 7}) {
            assertThat(hash(seed, Backend.SCALAR, threads, counts, false)).isEqualTo(expected);
            assertThat(hash(seed, Backend.VECTOR, threads, counts, false)).isEqualTo(expected);
        }
    }

    @ParameterizedTest
    @Execution(ExecutionMode.CONCURRENT)
    @ValueSource(ints = {200, 201})
    @ResourceLock("warm-up")
    void compiledVectorLoopsTakeOverWithoutChangingABit(int seed) {
        int[] counts = {30_001};
        assertThat(hash(seed, Backend.AUTO, 2, counts, true))
                .isEqualTo(hash(seed, Backend.REFERENCE, 1, counts, false));
    }

    private static long hash(int seed, Backend backend, int threads, int[] counts, boolean warm) {
        int length = 6 + 12 * (seed % 4);
        BaseSystem first = new Values.Does(Phase.FORCES, new RandomFormula(seed, length)) {};
        BaseSystem second = new Values.Does(Phase.MOVE, new RandomFormula(~seed, length)) {};
        try (Simulation simulation = Simulation.builder()
                .backend(backend)
                .threads(threads)
                .with(first, second)
                .build()) {
            for (int count : counts) {
                Group group = Values.addTo(simulation, 0);
                group.get(Values.class).ordered = seed % 2 == 0;
                group.spawn(
                        count,
                        p -> Stream.of(Values.A, Values.B, Values.C).forEach(column -> p.set(column, p.random(-3, 3))));
            }
            simulation.step();
            if (warm) {
                simulation.awaitWarmUp();
                assertThat(simulation.explain(simulation.groups().get(0))).contains("vector x" + WIDTH);
            }
            for (Group group : simulation.groups()) {
                group.get(Values.class).gain = -2.5f;
                group.spawn(WIDTH + 3, p -> p.bornAt(p.random()));
            }
            simulation.step();
            simulation.step();
            return simulation.hash();
        }
    }
}
