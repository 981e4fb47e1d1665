package dev.tsubu.bench;

import dev.tsubu.bench.peer.CellList;
import dev.tsubu.bench.peer.PlainKernel;
import dev.tsubu.bench.peer.VectorKernel;
import dev.tsubu.demos.scene.Play;
import dev.tsubu.demos.scenes.Gas;
import dev.tsubu.demos.scenes.ParticleLife;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.annotations.TearDown;

/** Whole steps of particle life and of the gas in 3D, on two threads, against cell lists that start from the same state. */
public class NeighbourBenchmark extends Timed {
    /** Plays a scene, given as "life:20000" or "gas:100000", until its cells have formed or its lattice has melted. */
    static Play warm(String scene) {
        int count = Integer.parseInt(scene.substring(scene.indexOf(':') + 1));
        return scene.startsWith("life")
                ? Plays.warm(new ParticleLife().scaled(count), 2, 10)
                : Plays.warm(new Gas().scaled(count).set("dimensions", "3"), 2, 0.5);
    }

    @State(Scope.Benchmark)
    public static class Ours {
        @Param({"life:20000", "life:200000", "gas:100000", "gas:1000000"})
        public String scene = "";

        Play play;

        @Setup
        public void start() {
            play = warm(scene);
        }

        @TearDown
        public void stop() {
            play.close();
        }
    }

    @State(Scope.Benchmark)
    public static class Peer {
        @Param({"plain", "vector"})
        public String kernel = "";

        @Param({"life:20000", "gas:100000"})
        public String scene = "";

        CellList list;

        @Setup
        public void start() {
            try (Play play = warm(scene)) {
                list = new CellList(Plays.first(play), kernel.equals("plain") ? new PlainKernel() : new VectorKernel());
            }
        }

        @TearDown
        public void stop() {
            list.close();
        }
    }

    @Benchmark
    public void tsubu(Ours ours) {
        ours.play.simulation().step();
    }

    @Benchmark
    public void cellList(Peer peer) {
        peer.list.step();
    }
}
