package dev.tsubu.bench;

import com.artemis.World;
import dev.tsubu.bench.peer.ArtemisSwarm;
import dev.tsubu.bench.peer.ObjectSwarm;
import dev.tsubu.bench.peer.SwarmForces;
import dev.tsubu.demos.scene.Play;
import dev.tsubu.demos.scenes.Swarm;
import dev.tsubu.engine.Simulation;
import dev.tsubu.systems.life.Life;
import dev.tsubu.systems.motion.Position;
import dev.tsubu.systems.motion.Velocity;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;

/** The swarm scene, against two common ways to write it and against the memory floor. */
public class SwarmBenchmark extends Timed {
    private static final int MILLION = 1_000_000;

    /** By then the ring has spread and is bouncing on the floor. */
    private static final double SPREAD = 20;

    @State(Scope.Benchmark)
    public static class Ours {
        @Param({"1000000", "10000000"})
        public int particles;

        @Param({"1", "2"})
        public int threads;

        Play play;

        @Setup
        public void start() {
            play = Plays.warm(new Swarm().scaled(particles), threads, SPREAD);
            Figures.report("bytes a particle", () -> (double) Plays.first(play).bytes() / particles);
        }
    }

    /** After ten simulated minutes, by when any slide into subnormal numbers would have shown. */
    @State(Scope.Benchmark)
    public static class Aged {
        Play play;

        @Setup
        public void start() {
            play = Plays.warm(new Swarm().scaled(MILLION), 2, 600);
        }
    }

    @State(Scope.Benchmark)
    public static class Floor {
        @Param({"1000000", "10000000"})
        public int particles;

        @Param({"1", "2"})
        public int threads;

        Simulation simulation;

        @Setup
        public void start() {
            simulation = Simulation.builder()
                    .threads(threads)
                    .with(new ReadWriteSystem())
                    .build();
            simulation
                    .addGroup("dust", new Position(), new Velocity(), Life.immortal())
                    .spawn(particles, p -> {});
            simulation.step();
            simulation.awaitWarmUp();
        }
    }

    @State(Scope.Benchmark)
    public static class Entities {
        World world;

        @Setup
        public void start() {
            try (Play play = Plays.warm(new Swarm().scaled(MILLION), 1, SPREAD)) {
                world = ArtemisSwarm.of(new SwarmForces(play.simulation()), Plays.first(play));
            }
        }
    }

    @State(Scope.Benchmark)
    public static class Loop {
        ObjectSwarm swarm;

        @Setup
        public void start() {
            try (Play play = Plays.warm(new Swarm().scaled(MILLION), 1, SPREAD)) {
                swarm = new ObjectSwarm(new SwarmForces(play.simulation()), Plays.first(play));
            }
        }
    }

    @Benchmark
    public void tsubu(Ours ours) {
        ours.play.simulation().step();
    }

    @Benchmark
    public void tsubuAged(Aged aged) {
        aged.play.simulation().step();
    }

    @Benchmark
    public void readWrite(Floor floor) {
        floor.simulation.step();
    }

    @Benchmark
    public void artemis(Entities entities) {
        entities.world.process();
    }

    @Benchmark
    public float objects(Loop loop) {
        loop.swarm.step(STEP);
        return loop.swarm.age();
    }
}
