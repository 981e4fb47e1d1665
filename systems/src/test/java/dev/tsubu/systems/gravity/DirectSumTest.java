package dev.tsubu.systems.gravity;

import static org.assertj.core.api.Assertions.assertThat;

import com.sun.management.ThreadMXBean;
import dev.tsubu.engine.Group;
import dev.tsubu.engine.Snapshot;
import dev.tsubu.engine.formula.Backend;
import dev.tsubu.systems.Tsubu;
import java.lang.management.ManagementFactory;
import java.util.Arrays;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** The tree against the direct sum, in ordinary and in awkward cases. */
class DirectSumTest extends CloudLab {
    private static final int COUNT = 5000;

    private void assertAccurate(Cloud cloud, InverseSquare law) {
        double[] errors = errors(cloud, law);
        assertThat(errors[PROBES / 2]).as("median").isLessThan(1.6 * law.tolerance);
        assertThat(errors[PROBES * 99 / 100]).as("99th percentile").isLessThan(25 * law.tolerance);
        assertThat(errors[PROBES - 1]).isFinite();
    }

    @ParameterizedTest
    @CsvSource({"3, 0.01", "3, 0.002", "3, 0.0001", "2, 0.01", "2, 0.002", "2, 0.0001"})
    void theErrorFollowsTheTolerance(int dimensions, float tolerance) {
        for (Cloud cloud : new Cloud[] {Cloud.plummer(dimensions, COUNT), Cloud.uniform(dimensions, COUNT)}) {
            MutualGravity law = new MutualGravity();
            law.tolerance = tolerance;
            assertAccurate(cloud, law);
        }
    }

    @ParameterizedTest
    @CsvSource({"1000, 0.05", "3000, 0"})
    void fewBodiesOrNoToleranceAreExact(int count, float tolerance) {
        MutualGravity law = new MutualGravity();
        law.tolerance = tolerance;
        assertThat(errors(Cloud.plummer(3, count), law)[PROBES - 1]).isLessThan(2e-5);
    }

    @ParameterizedTest
    @ValueSource(ints = {2, 3})
    void chargesOfOneSignOrBoth(int dimensions) {
        assertAccurate(Cloud.uniform(dimensions, COUNT).sources(body -> 0.01), new Charge());
        assertAccurate(Cloud.uniform(dimensions, COUNT).sources(body -> -0.01), new Charge());
        assertAccurate(Cloud.uniform(dimensions, COUNT).sources(body -> body % 2 == 0 ? 0.01 : -0.01), new Charge());
    }

    @ParameterizedTest
    @ValueSource(ints = {2, 3})
    void neutralMatterActsThroughItsDipoles(int dimensions) {
        Cloud cloud = Cloud.uniform(dimensions, COUNT).sources(body -> body < PROBES ? 1e-9 : body % 2 - 0.5);
        for (int body = 0; body < COUNT; body++) {
            for (float[] axis : cloud.positions) {
                axis[body] = body < PROBES ? axis[body] : axis[body & ~1];
            }
            cloud.positions[0][body] += body < PROBES ? 1.5f : body % 2 * 0.02f;
        }
        double[] errors = errors(cloud, new Charge());
        assertThat(errors[PROBES / 2]).isLessThan(0.02);
    }

    @ParameterizedTest
    @CsvSource({
        "3e19, 2e36, 6.6743e-11, 10",
        "1e-15, 1e-24, 1e-12, 1e-6",
        "1e20, 1e38, 1e30, 1e-6",
        "400, 1e4, 1e3, 1e-6"
    })
    void anyUnitsWillDo(float length, double mass, float strength, double seconds) {
        step = seconds;
        assertAccurate(
                Cloud.plummer(3, COUNT).scale(length).sources(body -> mass / COUNT), new MutualGravity(strength));
    }

    @Test
    void aStarAmongDustAndMasslessTracers() {
        Cloud cloud = Cloud.uniform(3, COUNT).sources(body -> body == COUNT - 1 ? 1 : body % 2 * 1e-9);
        assertAccurate(cloud, new MutualGravity());
        cloud.positions[0][COUNT - 1] = 1.5f;
        assertAccurate(cloud, new MutualGravity());
    }

    @ParameterizedTest
    @ValueSource(floats = {1e6f, 1e20f, Float.MAX_VALUE, Float.POSITIVE_INFINITY, Float.NaN})
    void strayBodiesLeaveTheRestAlone(float stray) {
        Cloud cloud = Cloud.plummer(3, COUNT);
        cloud.positions[0][COUNT / 2] = stray;
        cloud.positions[1][COUNT - 1] = -stray;
        cloud.sources[COUNT - 2] = Float.NaN;
        assertAccurate(cloud, new MutualGravity());
    }

    @Test
    void twoClustersFarApart() {
        Cloud cloud = Cloud.plummer(3, COUNT);
        IntStream.range(0, COUNT / 2).forEach(body -> cloud.positions[0][2 * body] += 10_000);
        assertAccurate(cloud, new MutualGravity());
    }

    @Test
    void aHeapAtOnePointActsAsOneBody() {
        Cloud cloud = Cloud.plummer(3, 20_000);
        for (float[] axis : cloud.positions) {
            Arrays.fill(axis, PROBES / 2, cloud.count - 1000, 0.3f);
        }
        MutualGravity law = new MutualGravity();
        law.tolerance = 1e-4f;
        assertAccurate(cloud, law);
    }

    @ParameterizedTest
    @ValueSource(ints = {2, 100, 100_000})
    void bodiesThatAreAllAtOnePointStayThere(int count) {
        open(3);
        Group heap = group(new MutualGravity(1f / count));
        heap.spawn(count, p -> p.setPosition(p.vec(0.1f, 0.2f, 0.3f)));
        sim.step();
        assertThat(fastest(heap)).isZero();
    }

    @Test
    void aWarmTreeMakesNoGarbage() {
        ThreadMXBean threads = ManagementFactory.getPlatformMXBean(ThreadMXBean.class);
        fill(Tsubu.in3D().threads(1).backend(Backend.SCALAR), Cloud.plummer(3, 2100), new MutualGravity());
        long least = Long.MAX_VALUE;
        for (int attempt = 0; attempt < 10; attempt++) {
            long before = threads.getCurrentThreadAllocatedBytes();
            sim.step();
            least = Math.min(least, threads.getCurrentThreadAllocatedBytes() - before);
        }
        assertThat(least).isZero();
    }

    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void theBitsAreTheSameOnAnyThreadsAndBackEndAndAfterARestore(boolean charged) {
        step = 0.001;
        Cloud cloud = Cloud.plummer(charged ? 2 : 3, 2100).sources(body -> charged ? body % 2 * 2e-3 - 1e-3 : 1e-3);
        cloud.softening = 0;
        fill(Tsubu.in3D().threads(1).backend(Backend.REFERENCE), cloud, charged ? new Charge() : new MutualGravity());
        sim.step();
        long expected = sim.particleHash();

        fill(Tsubu.in3D().threads(3).backend(Backend.VECTOR), cloud, charged ? new Charge() : new MutualGravity());
        Snapshot start = sim.snapshot();
        sim.step();
        assertThat(sim.particleHash()).isEqualTo(expected);
        fill(Tsubu.in3D().threads(2).backend(Backend.SCALAR), cloud, charged ? new Charge() : new MutualGravity());
        sim.restore(start);
        sim.step();
        assertThat(sim.particleHash()).isEqualTo(expected);
    }
}
