package dev.tsubu.systems.measure;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import com.artemis.Component;
import dev.tsubu.engine.Group;
import dev.tsubu.engine.Particle;
import dev.tsubu.engine.Snapshot;
import dev.tsubu.engine.formula.Bits;
import dev.tsubu.engine.formula.Scalar;
import dev.tsubu.systems.Lab;
import dev.tsubu.systems.Tsubu;
import dev.tsubu.systems.emit.Emitter;
import dev.tsubu.systems.force.Gravity;
import dev.tsubu.systems.life.Life;
import dev.tsubu.systems.look.Tint;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class MeasurementsTest extends Lab {
    private static final Function<Particle, Scalar> X = p -> p.position().x();

    public static final class Notebook extends Component {
        @Nullable
        Quantity kept;
    }

    /** Puts particles at x = 0, 1, 2 and so on. */
    private Group line(int count, Component... extra) {
        Group group = group(extra);
        group.spawn(count, p -> p.setPosition(p.vec(1, 0, 0).mul(p.birthIndex())));
        return group;
    }

    @Test
    void sumsMeansAndExtremesAreThoseOfTheLiveParticles() {
        Measurements measurements = new Measurements(open(2));
        Group line = line(10_000);
        Measurements.OverGroup over = measurements.over(line);
        List<Quantity> all =
                List.of(over.sum("sum", X), over.mean("mean", X), over.least("least", X), over.greatest("most", X));
        assertThat(all).map(Quantity::read).containsExactly(49_995_000.0, 4999.5, 0.0, 9999.0);
        line.kill(0);
        line.kill(9999);
        assertThat(all).map(Quantity::read).containsExactly(49_985_001.0, 4999.5, 1.0, 9998.0);
        line.delete();
        assertThat(all).map(Quantity::read).containsExactly(0.0, Double.NaN, Double.NaN, Double.NaN);
    }

    @Test
    void aFormulaReadsSettingsTheTimeAndIntegers() {
        Measurements measurements = new Measurements(open(3));
        Group line = line(3, Life.immortal(), new Tint());
        line.ints(Tint.COLOR)[1] = -70_000;
        Measurements.OverGroup over = measurements.over(line);
        Quantity setting = over.sum("setting", p -> p.settings(Life.class).scalar(life -> life.seconds));
        line.get(Life.class).seconds = 7;
        sim.run(2);
        assertThat(setting.read()).isEqualTo(21);
        assertThat(over.mean("time", Particle::time).read()).isEqualTo(2);
        assertThat(over.sum("tint", p -> p.get(Tint.COLOR).add(Bits.of(1)).toScalar())
                        .read())
                .isEqualTo(-69_999);
    }

    @Test
    void aHistogramCountsEachBinAndIntegratesWhatIsExpected() {
        Measurements measurements = new Measurements(open(2));
        Histogram.Reading reading = measurements
                .over(line(100))
                .histogram("squares", X.andThen(Scalar::sqrt), 1, 5, 4)
                .expecting(root -> root / 50)
                .read();
        assertThat(reading.counts()).containsExactly(3L, 5L, 7L, 9L);
        assertThat(reading.outside()).isEqualTo(76);
        assertThat(reading.expected())
                .zipSatisfy(
                        reading.counts(),
                        (expected, count) -> assertThat(expected).isCloseTo(count, within(1e-9)));
    }

    @Test
    void anExpectedDensityCanBeMadeOnceForEachReading() {
        int[] made = {0};
        Histogram histogram = new Measurements(open(2))
                .over(line(100))
                .histogram("x", X, 0, 2, 2)
                .expecting(() -> {
                    double level = ++made[0] / 4.0;
                    return x -> level;
                });
        assertThat(histogram.read().expected()).containsExactly(25.0, 25.0);
        assertThat(histogram.read().expected()).containsExactly(50.0, 50.0);
    }

    @Test
    void readingsAreTheSameOnAnyThreadsAndChangeNoParticle() {
        long[] hashes = new long[3];
        double[] sums = new double[3];
        for (int run = 0; run < 3; run++) {
            Measurements measurements = new Measurements(open(Tsubu.in2D().threads(1 + run)));
            Group jet = group(new Emitter().rate(60_000).spread(40), Life.between(0.1f, 0.4f), new Gravity());
            Quantity sum = measurements.over(jet).sum("height", p -> {
                p.setVelocity(p.vec(0, 0, 0));
                return p.position().y();
            });
            if (run > 0) {
                sim.afterEachStep(sum::read);
            }
            sim.run(0.5);
            hashes[run] = sim.hash();
            sums[run] = sum.read();
        }
        assertThat(hashes).containsOnly(hashes[0]);
        assertThat(sums).containsOnly(sums[0]).doesNotContain(0);
    }

    @Test
    void aStepNeverEvaluatesThem() {
        Measurements measurements = new Measurements(open(2));
        int[] calls = {0};
        Quantity counted = measurements.over(line(5)).sum("counted", p -> Scalar.of(++calls[0]));
        sim.run(1);
        assertThat(counted.read()).isEqualTo(5);
    }

    private Quantity measuredLine() {
        Notebook notebook = new Notebook();
        notebook.kept = new Measurements(open(2)).over(line(4, notebook)).sum("sum", X);
        return notebook.kept;
    }

    @Test
    void theyGoOnAfterASnapshotEvenIfAComponentHoldsThem(@TempDir Path folder) throws IOException {
        Quantity first = measuredLine();
        sim.groups().get(0).spawn(10, 0, 0);
        Snapshot snapshot = sim.snapshot();
        snapshot.save(folder.resolve("saved"));
        sim.groups().get(0).delete();
        sim.restore(snapshot);
        assertThat(first.read()).isEqualTo(16);
        Quantity second = measuredLine();
        sim.restore(Snapshot.load(folder.resolve("saved")));
        assertThat(second.read()).isEqualTo(16);
    }

    @Test
    void mistakesAreNamed() {
        Measurements measurements = new Measurements(open(2));
        Measurements.OverGroup over = measurements.over(line(1));
        assertThatThrownBy(over.mean("age", p -> p.get(Life.AGE))::read).hasMessageContainingAll("'age'", "group 0");
        assertThatThrownBy(over.mean("luck", Particle::random)::read).hasMessageContainingAll("'luck'", "random");
        assertThatThrownBy(() -> over.sum("age", X)).hasMessage("There is already a measurement named 'age'");
        assertThatThrownBy(() -> over.histogram("h", X, 2, 2, 5)).hasMessageContaining("runs from 2 to 2");
        assertThatThrownBy(() -> over.histogram("h", X, 0, 2, 0)).hasMessageContaining("bins of 'h' is 0");
    }
}
