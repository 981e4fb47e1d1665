package dev.tsubu.bench;

import com.badlogic.gdx.graphics.g2d.ParticleEmitter;
import com.badlogic.gdx.graphics.g2d.Sprite;
import com.badlogic.gdx.utils.Array;
import com.jme3.effect.ParticleMesh;
import dev.tsubu.demos.scene.Play;
import dev.tsubu.demos.scenes.Fountain;
import java.util.stream.IntStream;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;

/** The fountain scene, births and deaths included, against the emitters of libGDX and jMonkeyEngine. None draws. */
public class FountainBenchmark extends Timed {
    private static final float LIFE = 2;
    private static final int FILLING_STEPS = 180;
    private static final String ALIVE = "alive";

    @State(Scope.Benchmark)
    public static class Size {
        @Param({"1000", "1000000"})
        public int particles;
    }

    @State(Scope.Benchmark)
    public static class Ours {
        Play play;

        @Setup
        public void start(Size size) {
            // A small fountain takes long to make enough births for their loop to be warmed.
            play = Plays.warm(
                    new Fountain().scaled(size.particles),
                    2,
                    Math.max(FILLING_STEPS * STEP, 200_000.0 / size.particles));
            Figures.report(ALIVE, () -> (double) play.simulation().count());
        }
    }

    @State(Scope.Benchmark)
    public static class Gdx {
        final ParticleEmitter emitter = new ParticleEmitter();

        @Setup
        public void start(Size size) {
            Sprite sprite = new Sprite();
            sprite.setSize(1, 1);
            emitter.setMaxParticleCount(size.particles);
            emitter.setSprites(Array.with(sprite));
            emitter.setContinuous(true);
            emitter.getDuration().setLow(1e6f);
            emitter.getEmission().setHigh(size.particles / LIFE);
            emitter.getLife().setHigh(1000 * LIFE);
            emitter.getXScale().setHigh(1);
            emitter.getTransparency().setHigh(1);
            emitter.getVelocity().setActive(true);
            emitter.getVelocity().setHigh(1.8f, 5.4f);
            emitter.getAngle().setActive(true);
            emitter.getAngle().setHigh(80, 100);
            // Its "gravity" is a velocity over life, so a ramp makes the fall.
            emitter.getGravity().setActive(true);
            emitter.getGravity().setHigh(-5.4f * LIFE);
            emitter.getGravity().setTimeline(new float[] {0, 1});
            emitter.getGravity().setScaling(new float[] {0, 1});
            emitter.start();
            IntStream.range(0, FILLING_STEPS).forEach(step -> emitter.update(STEP));
            Figures.report(ALIVE, emitter::getActiveCount);
        }
    }

    @State(Scope.Benchmark)
    public static class Monkey {
        com.jme3.effect.ParticleEmitter emitter;

        @Setup
        public void start(Size size) {
            emitter = new com.jme3.effect.ParticleEmitter("fountain", ParticleMesh.Type.Point, size.particles);
            emitter.setParticlesPerSec(size.particles / LIFE);
            emitter.setLowLife(LIFE);
            emitter.setHighLife(LIFE);
            emitter.setGravity(0, 5.4f, 0);
            emitter.getParticleInfluencer().setInitialVelocity(new com.jme3.math.Vector3f(0, 3.6f, 0));
            emitter.getParticleInfluencer().setVelocityVariation(0.3f);
            emitter.updateGeometricState();
            IntStream.range(0, FILLING_STEPS).forEach(step -> emitter.updateFromControl(STEP));
            Figures.report(ALIVE, emitter::getNumVisibleParticles);
        }
    }

    @Benchmark
    public void tsubu(Ours ours) {
        ours.play.simulation().step();
    }

    @Benchmark
    public void libgdx(Gdx gdx) {
        gdx.emitter.update(STEP);
    }

    @Benchmark
    public void jmonkey(Monkey monkey) {
        monkey.emitter.updateFromControl(STEP);
    }
}
