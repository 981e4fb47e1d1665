package dev.tsubu.bench;

import dev.tsubu.demos.file.Plugins;
import dev.tsubu.demos.file.Scenes;
import dev.tsubu.demos.file.Starter;
import dev.tsubu.demos.scene.Play;
import dev.tsubu.engine.Simulation;
import dev.tsubu.systems.Tsubu;
import dev.tsubu.systems.collide.Collider;
import dev.tsubu.systems.emit.Emitter;
import dev.tsubu.systems.force.Gravity;
import dev.tsubu.systems.life.Life;
import dev.tsubu.systems.motion.Position;
import dev.tsubu.systems.motion.Velocity;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.BenchmarkMode;
import org.openjdk.jmh.annotations.Measurement;
import org.openjdk.jmh.annotations.Mode;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.annotations.TearDown;
import org.openjdk.jmh.annotations.Warmup;

/** The ways into the engine other than its Java API: commands, scene files and reloading. */
public class AppBenchmark extends Timed {
    private static final Path ROOT = Path.of(System.getProperty("tsubu.root", "."));

    /** A folder with a scene of each kind of file. */
    @State(Scope.Benchmark)
    public static class Folder {
        final Scenes scenes;
        final Path path;

        public Folder() {
            try {
                scenes = new Scenes(new Plugins(List.of()), warning -> {});
                path = Files.createTempDirectory("tsubu-bench");
                Files.writeString(path.resolve("Mine.java"), Starter.source("Mine", null));
                Files.writeString(path.resolve("drops.yaml"), drops(1000));
                for (String asset : List.of("torch.p", "spark.png")) {
                    Files.write(path.resolve(asset), Torch.asset(asset));
                }
            } catch (IOException e) {
                throw new UncheckedIOException(e);
            }
        }

        Play play(String file) {
            return new Play(scenes.open(path.resolve(file).toString()), builder -> builder.threads(2));
        }

        void launch(String arguments) throws IOException, InterruptedException {
            List<String> command = new ArrayList<>(List.of(
                    Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                    "-jar",
                    ROOT.resolve("demos/target/tsubu.jar").toAbsolutePath().toString()));
            command.addAll(List.of(arguments.split(" ", -1)));
            Process app = new ProcessBuilder(command)
                    .directory(path.toFile())
                    .redirectOutput(ProcessBuilder.Redirect.DISCARD)
                    .redirectError(ProcessBuilder.Redirect.INHERIT)
                    .start();
            if (app.waitFor() != 0) {
                throw new IllegalStateException("tsubu " + arguments + " failed");
            }
        }

        @TearDown
        public void delete() throws IOException {
            try (Stream<Path> files = Files.list(path)) {
                for (Path file : files.toList()) {
                    Files.delete(file);
                }
            }
            Files.delete(path);
        }
    }

    @State(Scope.Benchmark)
    public static class Launch {
        @Param({
            "list",
            "simulate drops.yaml --seconds 0.02",
            "simulate torch.p --seconds 0.02",
            "simulate Mine.java --seconds 0.02",
            "render fountain --seconds 0.02 --out frame.png",
            "render fountain --seconds 1 --out frame-%02d.png",
            "simulate swarm --particles 1000000 --seconds 10",
            "simulate swarm --particles 100000 --seconds 0.15 --csv rows.csv",
            "simulate swarm --particles 1000000 --seconds 0 --save swarm.snapshot",
            "simulate --resume swarm.snapshot --seconds 0",
            "simulate --resume cloth.snapshot --seconds 0"
        })
        public String command = "";

        @Setup
        public void save(Folder folder) throws IOException, InterruptedException {
            if (command.contains("--resume")) {
                String scene = command.contains("swarm") ? "swarm --particles 1000000" : "cloth --particles 16384";
                folder.launch("simulate " + scene + " --seconds 0.02 --save " + command.split(" ", -1)[2]);
            }
        }
    }

    /** One scene, as a file and as a program. */
    @State(Scope.Benchmark)
    public static class Drops {
        @Param({"JAVA", "FILE"})
        public String from = "";

        @Param({"1000", "1000000"})
        public int particles;

        Simulation simulation;

        @Setup
        public void start(Folder folder) throws IOException {
            if (from.equals("FILE")) {
                Files.writeString(folder.path.resolve("drops.yaml"), drops(particles));
                simulation = folder.play("drops.yaml").simulation();
            } else {
                simulation = Tsubu.in3D().threads(2).build();
                Emitter jet = new Emitter().rate(particles).speed(4, 5).spread(10);
                simulation.addGroup("drops", new Position(), new Velocity(), new Life(1), jet);
                simulation.add(new Gravity(), new Collider());
            }
            simulation.run(particles > 10_000 ? 2 : 60);
            simulation.awaitWarmUp();
        }
    }

    @State(Scope.Benchmark)
    public static class Saved {
        @Param({"drops.yaml", "torch.p", "Mine.java"})
        public String file = "";
    }

    private static String drops(int particles) {
        return String.format(Locale.ROOT, """
                tsubu: 1
                dimensions: 3
                groups:
                  drops:
                    life: {seconds: 1}
                    emitter: {rate: %d, minSpeed: 4, maxSpeed: 5, spread: 10}
                world:
                  - gravity: {}
                  - collider: {}
                """, particles);
    }

    /** From the start of a new JVM to its end. */
    @Benchmark
    @BenchmarkMode(Mode.SingleShotTime)
    @Warmup(iterations = 0)
    @Measurement(iterations = 3)
    public void command(Folder folder, Launch launch) throws IOException, InterruptedException {
        folder.launch(launch.command);
    }

    @Benchmark
    public void step(Drops drops) {
        drops.simulation.step();
    }

    /** What the gallery does when a file is saved: it loads it, builds the scene and takes a step. */
    @Benchmark
    @BenchmarkMode(Mode.SingleShotTime)
    @Warmup(iterations = 1)
    @Measurement(iterations = 5)
    public void reload(Folder folder, Saved saved) {
        try (Play play = folder.play(saved.file)) {
            play.simulation().step();
        }
    }
}
