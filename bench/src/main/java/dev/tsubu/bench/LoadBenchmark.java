package dev.tsubu.bench;

import com.artemis.Component;
import dev.tsubu.demos.scene.Play;
import dev.tsubu.demos.scenes.DamBreak;
import dev.tsubu.demos.scenes.Drape;
import dev.tsubu.engine.Group;
import dev.tsubu.engine.Simulation;
import dev.tsubu.systems.Tsubu;
import dev.tsubu.systems.collide.Collider;
import dev.tsubu.systems.collide.Solid;
import dev.tsubu.systems.emit.Emitter;
import dev.tsubu.systems.emit.Shape;
import dev.tsubu.systems.emit.Trigger;
import dev.tsubu.systems.force.CurlNoise;
import dev.tsubu.systems.force.Gravity;
import dev.tsubu.systems.force.Magnet;
import dev.tsubu.systems.life.Life;
import dev.tsubu.systems.link.Elasticity;
import dev.tsubu.systems.link.Links;
import dev.tsubu.systems.look.Appearance;
import dev.tsubu.systems.look.Trail;
import dev.tsubu.systems.motion.Position;
import dev.tsubu.systems.motion.Velocity;
import java.util.Random;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.BenchmarkMode;
import org.openjdk.jmh.annotations.Measurement;
import org.openjdk.jmh.annotations.Mode;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.annotations.Warmup;

/** Loads that have no peer here, to keep an eye on: each is 100,000 particles unless it says otherwise. */
public class LoadBenchmark extends Timed {
    private static final int PARTICLES = 100_000;

    /** What is built, and stepped for two seconds before it is timed. */
    public enum Load {
        PLAIN,
        MAGNETS_100,
        COLLIDERS_50,
        CURL_NOISE,
        SUB_EMITTERS,
        TRAILS,
        ALPHA_ORDER,
        TINY_GROUPS_10000,
        MILLION_BORN_AND_DYING,
        SHUFFLED_LINKS_50000,
        SELF_COLLIDING_CLOTH_4096,
        FLUID_3000;

        Simulation build() {
            if (this == FLUID_3000 || this == SELF_COLLIDING_CLOTH_4096) {
                Play play = new Play(
                        this == FLUID_3000 ? new DamBreak().scaled(3000) : new Drape().scaled(4096),
                        builder -> builder.threads(2));
                return play.simulation();
            }
            Simulation simulation = Tsubu.in3D().threads(2).build();
            simulation.add(new Gravity(1));
            Random random = new Random(1);
            Supplier<Float> anywhere = () -> random.nextFloat(-5, 5);
            switch (this) {
                case MAGNETS_100 ->
                    IntStream.range(0, 100)
                            .forEach(i ->
                                    simulation.add(new Magnet(anywhere.get(), anywhere.get(), anywhere.get(), 0.1f)));
                case COLLIDERS_50 ->
                    IntStream.range(0, 50)
                            .forEach(i -> simulation.add(
                                    new Collider(i % 2 == 0 ? new Solid.Sphere(0.3f) : new Solid.Box(0.5f, 0.5f, 0.5f))
                                            .at(anywhere.get(), anywhere.get(), anywhere.get())));
                case CURL_NOISE -> simulation.add(new CurlNoise());
                default -> {}
            }
            Emitter cloud = new Emitter()
                    .rate(PARTICLES)
                    .shape(new Shape.Box(10, 10, 10))
                    .spread(180)
                    .speed(0, 2);
            switch (this) {
                case SUB_EMITTERS -> {
                    add(simulation, "parents", cloud.rate(PARTICLES / 5f), Life.between(0.5f, 1.5f));
                    add(
                            simulation,
                            "children",
                            new Emitter()
                                    .on(Trigger.Moment.DEATH, "parents", 8)
                                    .spread(180)
                                    .speed(1, 2),
                            new Life(0.5f));
                }
                case TINY_GROUPS_10000 ->
                    IntStream.range(0, 10_000)
                            .forEach(i -> add(simulation, "group " + i).spawn(10, p -> {}));
                case MILLION_BORN_AND_DYING ->
                    add(
                            simulation,
                            "all",
                            cloud.rate(0).burstAt(0, 1_000_000).duration(STEP).loop(),
                            new Life(STEP / 2));
                case SHUFFLED_LINKS_50000 -> {
                    Group net = add(simulation, "net");
                    net.spawn(25_000, p -> p.setPosition(new Shape.Box(10, 10, 10).sample(p)));
                    Elasticity spring = new Elasticity(100);
                    random.ints(50_000, 1, net.count())
                            .forEach(row -> Links.join(net, row, net, random.nextInt(row), spring));
                }
                case TRAILS -> add(simulation, "all", cloud, Life.between(0.5f, 1.5f), new Trail());
                case ALPHA_ORDER -> add(simulation, "all", cloud, Life.between(0.5f, 1.5f), Appearance.disc(1));
                default -> add(simulation, "all", cloud, Life.between(0.5f, 1.5f));
            }
            return simulation;
        }

        private static Group add(Simulation simulation, String name, Component... components) {
            return simulation.addGroup(
                    name,
                    Stream.concat(Stream.of(new Position(), new Velocity()), Stream.of(components))
                            .toArray(Component[]::new));
        }
    }

    @State(Scope.Benchmark)
    public static class Chosen {
        @Param
        public Load load = Load.PLAIN;
    }

    @State(Scope.Benchmark)
    public static class Running {

        Simulation simulation;

        @Setup
        public void start(Chosen chosen) {
            simulation = chosen.load.build();
            for (int round = 0; round < 2; round++) {
                simulation.run(1);
                simulation.awaitWarmUp();
            }
            Figures.report(
                    "loops left scalar",
                    () -> simulation.groups().stream()
                            .limit(2)
                            .flatMap(group -> simulation.explain(group).lines())
                            .filter(line -> line.contains("scalar"))
                            .count());
        }
    }

    @Benchmark
    public void step(Running running) {
        running.simulation.step();
    }

    /** From nothing to the end of the first step, in a new JVM. */
    @Benchmark
    @BenchmarkMode(Mode.SingleShotTime)
    @Warmup(iterations = 0)
    @Measurement(iterations = 1)
    public void build(Chosen chosen) {
        try (Simulation simulation = chosen.load.build()) {
            simulation.step();
        }
    }
}
