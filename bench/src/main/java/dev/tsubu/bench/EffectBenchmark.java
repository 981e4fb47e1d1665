package dev.tsubu.bench;

import com.badlogic.gdx.graphics.g2d.ParticleEffect;
import com.badlogic.gdx.graphics.g2d.ParticleEffectPool;
import com.badlogic.gdx.utils.Array;
import dev.tsubu.bench.peer.GdxEffect;
import dev.tsubu.engine.Simulation;
import dev.tsubu.systems.Tsubu;
import dev.tsubu.systems.emit.Effect;
import dev.tsubu.systems.emit.Instance;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.stream.IntStream;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;

/** One libGDX effect file in both engines: as one great effect, and as a thousand instances that come and go. None draws. */
public class EffectBenchmark extends Timed {
    private static final int PARTICLES = 100_000;
    private static final int INSTANCES = 1000;
    private static final double STARTS_A_SECOND = 50;
    private static final int FILLING_STEPS = 600;
    private static final String ALIVE = "alive";

    /** Keeps a thousand instances playing, by stopping the oldest whenever it starts one. */
    private static final class Turnover<T> {
        private final Deque<T> playing = new ArrayDeque<>();
        private final Function<Float, T> start;
        private final Consumer<T> stop;
        private double due = INSTANCES;

        Turnover(Function<Float, T> start, Consumer<T> stop) {
            this.start = start;
            this.stop = stop;
        }

        void step() {
            for (due += STARTS_A_SECOND * STEP; due >= 1; due--) {
                playing.add(start.apply((float) due));
                if (playing.size() > INSTANCES) {
                    stop.accept(playing.remove());
                }
            }
        }
    }

    private static void warm(Simulation simulation, Runnable step) {
        for (int round = 0; round < 3; round++) {
            IntStream.range(0, FILLING_STEPS).forEach(number -> step.run());
            simulation.awaitWarmUp();
        }
        Figures.report(ALIVE, () -> (double) simulation.count());
    }

    @State(Scope.Benchmark)
    public static class OurOne {
        final Simulation simulation = Tsubu.in2D().threads(2).build();

        @Setup
        public void start() {
            Torch.ours(Torch.scaledTo(PARTICLES)).play(simulation);
            warm(simulation, simulation::step);
        }
    }

    @State(Scope.Benchmark)
    public static class GdxOne {
        final GdxEffect effect = Torch.theirs(Torch.scaledTo(PARTICLES));

        @Setup
        public void start() {
            effect.start();
            IntStream.range(0, FILLING_STEPS).forEach(step -> effect.update(STEP));
            Figures.report(ALIVE, effect.getEmitters().get(0)::getActiveCount);
        }
    }

    @State(Scope.Benchmark)
    public static class OurMany {
        private final Simulation simulation = Tsubu.in2D().threads(2).build();
        private final Effect torch = Torch.ours(Torch.text());
        private final Turnover<Instance> turnover =
                new Turnover<>(x -> torch.play(simulation).at(x, 0, 0), Instance::stop);

        @Setup
        public void start() {
            warm(simulation, this::step);
        }

        void step() {
            turnover.step();
            simulation.step();
        }
    }

    @State(Scope.Benchmark)
    public static class GdxMany {
        private final ParticleEffectPool pool =
                new ParticleEffectPool(Torch.theirs(Torch.scaledTo(Torch.CROWD)), 0, Integer.MAX_VALUE);
        private final Array<ParticleEffectPool.PooledEffect> effects = new Array<>(false, INSTANCES);
        private final Turnover<ParticleEffect> turnover = new Turnover<>(this::obtain, ParticleEffect::allowCompletion);

        @Setup
        public void start() {
            IntStream.range(0, FILLING_STEPS).forEach(step -> step());
            Figures.report(
                    ALIVE,
                    () -> IntStream.range(0, effects.size)
                            .map(i -> effects.get(i).getEmitters().get(0).getActiveCount())
                            .sum());
        }

        private ParticleEffect obtain(float x) {
            ParticleEffectPool.PooledEffect effect = pool.obtain();
            effect.setPosition(x, 0);
            effects.add(effect);
            return effect;
        }

        void step() {
            turnover.step();
            for (int i = effects.size - 1; i >= 0; i--) {
                effects.get(i).update(STEP);
                if (effects.get(i).isComplete()) {
                    effects.removeIndex(i).free();
                }
            }
        }
    }

    @Benchmark
    public void oneTsubu(OurOne ours) {
        ours.simulation.step();
    }

    @Benchmark
    public void oneLibgdx(GdxOne gdx) {
        gdx.effect.update(STEP);
    }

    @Benchmark
    public void manyTsubu(OurMany ours) {
        ours.step();
    }

    @Benchmark
    public void manyLibgdx(GdxMany gdx) {
        gdx.step();
    }
}
