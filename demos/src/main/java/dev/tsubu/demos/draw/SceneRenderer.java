package dev.tsubu.demos.draw;

import static org.lwjgl.opengl.GL33C.GL_DRAW_FRAMEBUFFER_BINDING;
import static org.lwjgl.opengl.GL33C.GL_FRAMEBUFFER;
import static org.lwjgl.opengl.GL33C.glBindFramebuffer;
import static org.lwjgl.opengl.GL33C.glFinish;
import static org.lwjgl.opengl.GL33C.glGetInteger;

import dev.tsubu.demos.scene.Ink;
import dev.tsubu.demos.scene.Play;
import dev.tsubu.demos.scene.WorldDrawing;
import dev.tsubu.engine.Simulation;
import dev.tsubu.render.Canvas;
import dev.tsubu.render.ParticleRenderer;
import dev.tsubu.render.camera.Camera;
import dev.tsubu.render.camera.Camera2D;
import dev.tsubu.render.camera.Camera3D;
import dev.tsubu.render.gl.Framebuffer;
import dev.tsubu.render.gl.Viewport;
import dev.tsubu.render.paint.Painter;
import dev.tsubu.render.paint.WorldSketch;
import dev.tsubu.systems.look.Sketch;
import dev.tsubu.systems.look.View;
import java.util.function.Consumer;
import org.joml.Matrix4f;
import org.joml.Vector3f;
import org.jspecify.annotations.Nullable;

/** Draws whole frames of a scene: background, sketches, particles and afterglow. */
public final class SceneRenderer implements AutoCloseable {
    /** The simulated seconds in which an afterglow fades to 1/e. */
    public static final double AFTERGLOW_SECONDS = 0.35;

    private final ParticleRenderer particles = new ParticleRenderer();
    private final Painter painter = new Painter();
    private @Nullable Canvas canvas;
    private boolean afterglow;
    private double lastShown;

    /** Makes the camera that a scene opens with. */
    public static Camera cameraFor(View view) {
        if (view instanceof View.Flat flat) {
            return new Camera2D(flat.centreX(), flat.centreY(), flat.width(), flat.height());
        }
        View.Deep deep = (View.Deep) view;
        return new Camera3D(new Vector3f(0, deep.targetHeight(), 0), deep.distance(), deep.yaw(), deep.pitch());
    }

    public Painter painter() {
        return painter;
    }

    public void setAfterglow(boolean on) {
        afterglow = on;
    }

    /** Drops the afterglow so far, as when the scene or the camera has changed. */
    public void forgetAfterglow() {
        if (canvas != null) {
            canvas.forgetAfterglow();
        }
    }

    /** Draws into the current framebuffer and viewport, with {@code extra} over everything. */
    public void draw(Play play, Camera camera, float pixelsPerPoint, Consumer<Sketch> extra) {
        Viewport viewport = Viewport.current();
        if (viewport.isEmpty()) {
            return;
        }
        int target = glGetInteger(GL_DRAW_FRAMEBUFFER_BINDING);
        Simulation simulation = play.simulation();
        camera.resize(viewport.width(), viewport.height());
        Matrix4f matrix = camera.viewProjection();
        Framebuffer frame;
        try {
            Canvas current = canvasFor(viewport, ParticleRenderer.hasMeshes(simulation));
            current.begin(Ink.BACKGROUND);
            if (play.scene().showsWorld()) {
                sketch(
                        sketch -> WorldDrawing.draw(
                                sketch, simulation, play.scene().view()),
                        matrix,
                        pixelsPerPoint);
            }
            sketch(play.scene()::drawBehind, matrix, pixelsPerPoint);
            particles.draw(simulation, matrix);
            frame = current.end(afterglowKept(simulation));
        } finally {
            glBindFramebuffer(GL_FRAMEBUFFER, target);
            viewport.apply();
        }
        frame.copyTo(viewport.x(), viewport.y());
        Consumer<Sketch> over = play.scene()::drawOver;
        sketch(over.andThen(extra), matrix, pixelsPerPoint);
    }

    /** Waits until the last frame is drawn, and returns the nanoseconds of it that went to handing columns over. */
    public long finish() {
        glFinish();
        return particles.lastCost().uploadNanos();
    }

    private void sketch(Consumer<Sketch> drawing, Matrix4f matrix, float pixelsPerPoint) {
        try {
            drawing.accept(new WorldSketch(painter, matrix, pixelsPerPoint));
        } finally {
            painter.flush();
        }
    }

    private float afterglowKept(Simulation simulation) {
        double shown = simulation.time() + (simulation.clock().interpolation() - 1) * simulation.stepSeconds();
        double passed = Math.abs(shown - lastShown);
        lastShown = shown;
        // Never quite 0, which would also forget this frame.
        return afterglow ? (float) Math.max(1e-6, Math.exp(-passed / AFTERGLOW_SECONDS)) : 0;
    }

    private Canvas canvasFor(Viewport viewport, boolean multisample) {
        if (canvas != null && !canvas.fits(viewport.width(), viewport.height(), multisample)) {
            canvas.close();
            canvas = null;
        }
        if (canvas == null) {
            canvas = new Canvas(viewport.width(), viewport.height(), multisample);
        }
        return canvas;
    }

    @Override
    public void close() {
        particles.close();
        painter.close();
        if (canvas != null) {
            canvas.close();
        }
    }
}
