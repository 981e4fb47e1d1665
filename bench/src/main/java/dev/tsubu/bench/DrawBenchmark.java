package dev.tsubu.bench;

import static org.lwjgl.opengl.GL33C.GL_FRAMEBUFFER;
import static org.lwjgl.opengl.GL33C.glBindFramebuffer;
import static org.lwjgl.opengl.GL33C.glFinish;
import static org.lwjgl.opengl.GL33C.glGenFramebuffers;

import com.badlogic.gdx.graphics.Pixmap;
import com.badlogic.gdx.graphics.Texture;
import com.badlogic.gdx.graphics.g2d.ParticleEmitter;
import com.badlogic.gdx.graphics.g2d.Sprite;
import com.badlogic.gdx.graphics.g2d.SpriteBatch;
import com.badlogic.gdx.utils.Array;
import dev.tsubu.bench.peer.GdxEffect;
import dev.tsubu.bench.peer.GdxHost;
import dev.tsubu.engine.Simulation;
import dev.tsubu.render.ParticleRenderer;
import dev.tsubu.render.context.Offscreen;
import dev.tsubu.render.gl.Framebuffer;
import dev.tsubu.systems.Tsubu;
import dev.tsubu.systems.emit.Shape;
import dev.tsubu.systems.look.Appearance;
import dev.tsubu.systems.motion.Position;
import java.util.stream.IntStream;
import org.joml.Matrix4f;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;

/** Drawing the same effect of 100,000 textured particles, four pixels wide, with both engines. */
public class DrawBenchmark extends Timed {
    private static final int WIDTH = 1280;
    private static final int HEIGHT = 720;
    private static final int FILLING_STEPS = 90;

    private static String level(int value) {
        return "lowMin: 0\nlowMax: 0\nhighMin: " + value + "\nhighMax: " + value
                + "\nrelative: false\nscalingCount: 1\nscaling0: 1\ntimelineCount: 1\ntimeline0: 0";
    }

    private static String effect(int particles) {
        String text = Torch.withSection(Torch.scaledTo(particles), "X Scale", level(4));
        return Torch.withSection(
                Torch.withSection(text, "Spawn Width", level(WIDTH - 100)), "Spawn Height", level(HEIGHT - 300));
    }

    /** OpenGL belongs to a thread, so the states do too. */
    @State(Scope.Thread)
    public static class Target {
        /** To time the handing over alone, the framebuffer has nothing attached: draw calls then return at once. */
        @Param({"handover", "whole"})
        public String part = "";

        @Setup
        public void open() {
            Offscreen.open();
            new Framebuffer(WIDTH, HEIGHT).bind();
            if (part.equals("handover")) {
                glBindFramebuffer(GL_FRAMEBUFFER, glGenFramebuffers());
            }
        }
    }

    @State(Scope.Thread)
    public static class Ours {
        final Simulation simulation = Tsubu.in2D().build();
        final Matrix4f camera = new Matrix4f().orthoSymmetric(WIDTH, HEIGHT, -1, 1);
        ParticleRenderer renderer;

        @Setup
        public void start(Target target) {
            renderer = new ParticleRenderer();
            fill(simulation, 100_000);
            renderer.draw(simulation, camera);
            simulation.step();
            simulation.awaitWarmUp();
        }
    }

    private static void fill(Simulation simulation, int particles) {
        Torch.ours(effect(particles)).play(simulation);
        simulation.run(FILLING_STEPS * STEP);
        Figures.report("alive", () -> (double) simulation.count());
    }

    @State(Scope.Thread)
    public static class Theirs {
        final GdxEffect effect = Torch.theirs(effect(100_000));
        SpriteBatch batch;

        @Setup
        public void start(Target target) {
            batch = GdxHost.start(WIDTH, HEIGHT);
            batch.getProjectionMatrix().setToOrtho2D(-WIDTH / 2f, -HEIGHT / 2f, WIDTH, HEIGHT);
            byte[] png = Torch.asset("spark.png");
            ParticleEmitter emitter = effect.getEmitters().get(0);
            emitter.setSprites(Array.with(new Sprite(new Texture(new Pixmap(png, 0, png.length)))));
            effect.start();
            IntStream.range(0, FILLING_STEPS).forEach(step -> effect.update(STEP));
            Figures.report("alive", emitter::getActiveCount);
        }
    }

    /** The handing over with a sort by depth, of particles that are scattered in depth or all at one. */
    @State(Scope.Thread)
    public static class Sorted {
        @Param({"100000", "1000000"})
        public int particles;

        @Param({"scattered", "equal"})
        public String spread = "";

        final Simulation simulation = Tsubu.in3D().build();
        final Matrix4f camera = new Matrix4f().perspective(1, 1, 1, 100).translate(0, 0, -10);
        ParticleRenderer renderer;

        @Setup
        public void start() {
            Target target = new Target();
            target.part = "handover";
            target.open();
            renderer = new ParticleRenderer();
            Shape box = new Shape.Box(4, 4, spread.equals("equal") ? 0 : 4);
            simulation
                    .addGroup("smoke", new Position(), Appearance.disc(0.01f).orderedByDepth())
                    .spawn(particles, p -> p.setPosition(box.sample(p)));
        }
    }

    @Benchmark
    public void tsubu(Ours ours) {
        ours.renderer.draw(ours.simulation, ours.camera);
        glFinish();
    }

    @Benchmark
    public void libgdx(Theirs gdx) {
        gdx.batch.begin();
        gdx.effect.draw(gdx.batch);
        gdx.batch.end();
        glFinish();
    }

    @Benchmark
    public void sorted(Sorted sorted) {
        sorted.renderer.draw(sorted.simulation, sorted.camera);
    }
}
