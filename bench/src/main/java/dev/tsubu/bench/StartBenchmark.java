package dev.tsubu.bench;

import dev.tsubu.demos.scene.Play;
import dev.tsubu.demos.scenes.Swarm;
import dev.tsubu.engine.Simulation;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.locks.LockSupport;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.BenchmarkMode;
import org.openjdk.jmh.annotations.Measurement;
import org.openjdk.jmh.annotations.Mode;
import org.openjdk.jmh.annotations.Warmup;

/** A new JVM steps a million particles at 60 Hz until the vector loops take over. Is any step held up meanwhile? */
public class StartBenchmark extends Timed {
    /** The first steps load classes and compile the scalar loop, which no warm-up of vectors is to blame for. */
    private static final int FIRST_STEPS = 5;

    @Benchmark
    @BenchmarkMode(Mode.SingleShotTime)
    @Warmup(iterations = 0)
    @Measurement(iterations = 1)
    public void untilVectorised() {
        try (Play play = new Play(new Swarm().scaled(1_000_000), builder -> builder.threads(2))) {
            Simulation simulation = play.simulation();
            List<Double> millis = new ArrayList<>();
            for (int stepsAfter = 0; stepsAfter < 30 && simulation.time() < 60; ) {
                simulation.step();
                millis.add(simulation.lastStepNanos() / 1e6);
                stepsAfter += simulation.explain(Plays.first(play)).contains("vector") ? 1 : 0;
                LockSupport.parkNanos((long) (STEP * 1e9) - simulation.lastStepNanos());
            }
            List<Double> later = millis.stream().skip(FIRST_STEPS).sorted().toList();
            Figures.report("first step ms", () -> millis.get(0));
            Figures.report("median step ms", () -> later.get(later.size() / 2));
            Figures.report("worst step ms", () -> later.get(later.size() - 1));
        }
    }
}
