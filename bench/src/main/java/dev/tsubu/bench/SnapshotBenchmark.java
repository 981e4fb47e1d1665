package dev.tsubu.bench;

import dev.tsubu.demos.scenes.Catalogue;
import dev.tsubu.engine.Simulation;
import dev.tsubu.engine.Snapshot;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Fork;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;

/** A snapshot in memory of a scene in motion, against copying as many bytes as its file has, in arrays of the size of a column. */
// Both sides are all allocation, and in a virtual machine the first touch of a page can take longer than filling it.
@Fork(
        value = 1,
        jvmArgsPrepend = "-XX:+AlwaysPreTouch",
        jvmArgsAppend = {"--add-modules=jdk.incubator.vector", "-Xms1g", "-Xmx1g"})
public class SnapshotBenchmark extends Timed {
    @State(Scope.Benchmark)
    public static class Playing {
        @Param({"swarm:1000000", "cloth:16384", "pile:10000", "fluid:10000", "fireworks:100000"})
        public String scene = "";

        Simulation simulation;
        List<byte[]> state;

        @Setup
        public void start() throws IOException {
            String[] parts = scene.split(":", -1);
            simulation = Plays.warm(Catalogue.named(parts[0]).scaled(Long.parseLong(parts[1])), 2, 3)
                    .simulation();
            Snapshot snapshot = simulation.snapshot();
            Path file = Files.createTempFile("tsubu-bench", ".snapshot");
            snapshot.save(file);
            byte[] all = Files.readAllBytes(file);
            Files.delete(file);
            int column = Float.BYTES * (int) simulation.count();
            state = IntStream.iterate(0, from -> from < all.length, from -> from + column)
                    .mapToObj(from -> Arrays.copyOfRange(all, from, Math.min(all.length, from + column)))
                    .toList();
            Figures.report("bytes a particle", () -> (double) all.length / simulation.count());
        }
    }

    @Benchmark
    public Snapshot tsubu(Playing playing) {
        return playing.simulation.snapshot();
    }

    @Benchmark
    public List<byte[]> copy(Playing playing) {
        return playing.state.stream().map(byte[]::clone).toList();
    }
}
