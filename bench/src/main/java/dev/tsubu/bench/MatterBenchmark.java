package dev.tsubu.bench;

import dev.tsubu.bench.peer.Box2dPile;
import dev.tsubu.bench.peer.JoltWorld;
import dev.tsubu.demos.scene.Play;
import dev.tsubu.demos.scene.Scene;
import dev.tsubu.demos.scenes.BallPit;
import dev.tsubu.demos.scenes.Curtain;
import dev.tsubu.demos.scenes.Pile;
import java.util.List;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import org.joml.Vector3f;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;

/** Cloth, a pile and a ball pit against native engines, on two threads, with sleep off on both sides. */
public class MatterBenchmark extends Timed {
    private static final int SIDE = 128;
    private static final int BALLS = 10_000;
    private static final double SETTLING = 25;

    /**
     * The steps in which a peer settles into its own pile. It starts from one of Tsubu's without friction, which is as dense
     * as rolling balls pack; from a looser one it would be timed in mid-collapse.
     */
    private static final int PEER_STEPS = 120;

    /** The seconds in which a cloth stops bouncing on its own stretch. */
    private static final int HANGING = 5;

    private static Play settle(Scene scene, int count) {
        return Plays.warm(scene.scaled(count), 2, SETTLING);
    }

    /** Its hanging is what both sides can do alike, so the wind and the script's hand are off. */
    @State(Scope.Benchmark)
    public static class OurCloth {
        Play play;

        @Setup
        public void start() {
            play = new Play(new Curtain().scaled(SIDE * SIDE).set("wind", "0"), builder -> builder.threads(2));
            play.takeOver(new Vector3f());
            play.simulation().run(HANGING);
            play.simulation().awaitWarmUp();
            Figures.report(
                    Quality.STRETCH, () -> Quality.stretch(Plays.positions(Plays.first(play)), SIDE, Curtain.SIDE));
        }
    }

    @State(Scope.Benchmark)
    public static class OurPile {
        @Param({"10000", "100000"})
        public int particles;

        Play play;

        @Setup
        public void start() {
            play = settle(new Pile().set("stir", "false"), particles);
            Figures.report(Quality.OVERLAP, () -> Quality.overlap(Plays.positions(Plays.first(play)), Pile.RADIUS));
        }
    }

    @State(Scope.Benchmark)
    public static class OurPit {
        Play play;

        @Setup
        public void start() {
            play = settle(new BallPit(), BALLS);
            Figures.report(Quality.OVERLAP, () -> Quality.overlap(Plays.positions(Plays.first(play)), BallPit.RADIUS));
        }
    }

    @State(Scope.Benchmark)
    public static class JoltCloth {
        final JoltWorld world = new JoltWorld();

        @Setup
        public void start() {
            Supplier<List<Vector3f>> points = world.addCurtain(SIDE, Curtain.SIDE, Curtain.DENSITY);
            IntStream.range(0, 60 * HANGING).forEach(step -> world.step());
            Figures.report(Quality.STRETCH, () -> Quality.stretch(points.get(), SIDE, Curtain.SIDE));
        }
    }

    @State(Scope.Benchmark)
    public static class JoltPit {
        final JoltWorld world = new JoltWorld();

        @Setup
        public void start() {
            BallPit scene = new BallPit();
            try (Play play = settle(scene.set("friction", "0"), BALLS)) {
                Supplier<List<Vector3f>> centres = world.addPit(
                        Plays.positions(Plays.first(play)), BallPit.RADIUS, scene.width(), BallPit.FRICTION);
                Figures.report(Quality.OVERLAP, () -> Quality.overlap(centres.get(), BallPit.RADIUS));
            }
            IntStream.range(0, PEER_STEPS).forEach(step -> world.step());
        }
    }

    @State(Scope.Benchmark)
    public static class Box2dState {
        Box2dPile pile;

        @Setup
        public void start() {
            Pile scene = new Pile();
            try (Play play = settle(scene.set("stir", "false").set("friction", "0"), BALLS)) {
                pile = new Box2dPile(Plays.positions(Plays.first(play)), Pile.RADIUS, scene.width(), Pile.FRICTION);
            }
            IntStream.range(0, PEER_STEPS).forEach(step -> pile.step());
            Figures.report(Quality.OVERLAP, () -> Quality.overlap(pile.centres(), Pile.RADIUS));
        }
    }

    @Benchmark
    public void clothTsubu(OurCloth cloth) {
        cloth.play.simulation().step();
    }

    @Benchmark
    public void clothJolt(JoltCloth cloth) {
        cloth.world.step();
    }

    @Benchmark
    public void pileTsubu(OurPile pile) {
        pile.play.simulation().step();
    }

    @Benchmark
    public void pileBox2d(Box2dState box2d) {
        box2d.pile.step();
    }

    @Benchmark
    public void pitTsubu(OurPit pit) {
        pit.play.simulation().step();
    }

    @Benchmark
    public void pitJolt(JoltPit pit) {
        pit.world.step();
    }
}
