package dev.tsubu.bench;

import dev.tsubu.engine.Group;
import dev.tsubu.engine.Simulation;
import dev.tsubu.systems.Tsubu;
import dev.tsubu.systems.gravity.MutualGravity;
import dev.tsubu.systems.motion.Mass;
import dev.tsubu.systems.motion.Position;
import dev.tsubu.systems.motion.Velocity;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import org.joml.Vector3d;
import org.joml.Vector3f;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.annotations.TearDown;

/** The tree and the forces of a Plummer sphere, at the default tolerance and with almost no softening. */
@State(Scope.Benchmark)
public class GravityBenchmark extends Timed {
    /** The sphere is so light that it keeps its shape while it is timed. */
    private static final float STRENGTH = 1e-6f;

    private static final float SOFTENING = 1e-4f;
    private static final int PROBES = 1001;

    @Param({"100000", "1000000"})
    public int particles;

    @Param({"1", "2"})
    public int threads;

    private Simulation simulation;

    @Setup
    public void start() {
        simulation = Tsubu.in3D().threads(threads).build();
        MutualGravity gravity = new MutualGravity(STRENGTH / particles);
        gravity.softening = SOFTENING;
        Group stars = simulation.addGroup("stars", new Position(), new Velocity(), new Mass(), gravity);
        Random random = new Random(1);
        for (int star = 0; star < particles; star++) {
            Vector3d place = new Vector3d(random.nextGaussian(), random.nextGaussian(), random.nextGaussian())
                    .normalize(1 / Math.sqrt(Math.pow(random.nextDouble(), -2.0 / 3) - 1));
            stars.spawn((float) place.x, (float) place.y, (float) place.z);
        }
        simulation.step();
        double error = medianError(stars, gravity.strength * simulation.stepSeconds());
        Figures.report("median error %", () -> 100 * error);
        simulation.step();
        simulation.awaitWarmUp();
    }

    /** Compares the velocity after one step from rest with the direct sum. */
    private static double medianError(Group stars, double kick) {
        List<Vector3f> places = Plays.positions(stars);
        double[] errors = IntStream.range(0, PROBES)
                .mapToDouble(probe -> {
                    Vector3d exact = new Vector3d();
                    Vector3d offset = new Vector3d();
                    for (Vector3f place : places) {
                        double square =
                                offset.set(place).sub(places.get(probe)).lengthSquared() + SOFTENING * SOFTENING;
                        exact.add(offset.mul(kick / (square * Math.sqrt(square))));
                    }
                    return new Vector3d(stars.velocity(probe, new Vector3f())).distance(exact) / exact.length();
                })
                .sorted()
                .toArray();
        return errors[PROBES / 2];
    }

    @TearDown
    public void stop() {
        simulation.close();
    }

    @Benchmark
    public void plummer() {
        simulation.step();
    }
}
