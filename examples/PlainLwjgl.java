package examples;

import static org.lwjgl.glfw.GLFW.GLFW_CONTEXT_VERSION_MAJOR;
import static org.lwjgl.glfw.GLFW.GLFW_CONTEXT_VERSION_MINOR;
import static org.lwjgl.glfw.GLFW.GLFW_OPENGL_CORE_PROFILE;
import static org.lwjgl.glfw.GLFW.GLFW_OPENGL_PROFILE;
import static org.lwjgl.glfw.GLFW.glfwCreateWindow;
import static org.lwjgl.glfw.GLFW.glfwGetTime;
import static org.lwjgl.glfw.GLFW.glfwInit;
import static org.lwjgl.glfw.GLFW.glfwMakeContextCurrent;
import static org.lwjgl.glfw.GLFW.glfwSwapBuffers;
import static org.lwjgl.glfw.GLFW.glfwTerminate;
import static org.lwjgl.glfw.GLFW.glfwWaitEventsTimeout;
import static org.lwjgl.glfw.GLFW.glfwWindowHint;
import static org.lwjgl.glfw.GLFW.glfwWindowShouldClose;
import static org.lwjgl.opengl.GL33C.GL_COLOR_BUFFER_BIT;
import static org.lwjgl.opengl.GL33C.GL_DEPTH_BUFFER_BIT;
import static org.lwjgl.opengl.GL33C.glClear;
import static org.lwjgl.opengl.GL33C.glGetError;

import dev.tsubu.engine.Simulation;
import dev.tsubu.render.ParticleRenderer;
import dev.tsubu.systems.Tsubu;
import dev.tsubu.systems.emit.Effect;
import dev.tsubu.systems.emit.Emitter;
import dev.tsubu.systems.force.Gravity;
import dev.tsubu.systems.life.Life;
import dev.tsubu.systems.look.Appearance;
import dev.tsubu.systems.look.Color;
import java.util.List;
import org.joml.Matrix4f;
import org.lwjgl.opengl.GL;

/** Sparks in a window that the game opens itself. An argument is the number of frames after which it quits. */
public final class PlainLwjgl {
    private static final Effect SPARKS = Effect.of(
            "sparks",
            () -> List.of(
                    new Emitter().burst(300).spread(180).speed(1, 5),
                    Life.between(0.5f, 1.2f),
                    new Gravity(4),
                    Appearance.glow(0.08f)
                            .stretch(0.05f)
                            .color(Color.rgb(0xffb454))
                            .sizeOverLife(1, 0)));

    private PlainLwjgl() {}

    public static void main(String[] args) {
        long frames = args.length > 0 ? Long.parseLong(args[0]) : Long.MAX_VALUE;
        glfwInit();
        glfwWindowHint(GLFW_CONTEXT_VERSION_MAJOR, 3);
        glfwWindowHint(GLFW_CONTEXT_VERSION_MINOR, 3);
        glfwWindowHint(GLFW_OPENGL_PROFILE, GLFW_OPENGL_CORE_PROFILE);
        long window = glfwCreateWindow(800, 600, "Sparks", 0, 0);
        glfwMakeContextCurrent(window);
        GL.createCapabilities();
        Matrix4f camera = new Matrix4f().perspective(1, 800f / 600, 0.1f, 100).lookAt(0, 2, 8, 0, 0, 0, 0, 1, 0);

        try (Simulation particles = Tsubu.in3D().build();
                ParticleRenderer renderer = new ParticleRenderer()) {
            double last = glfwGetTime();
            double nextBurst = last;
            for (long frame = 0; frame < frames && !glfwWindowShouldClose(window); frame++) {
                double now = glfwGetTime();
                if (now >= nextBurst) {
                    SPARKS.play(particles).at(3 * (float) Math.sin(5 * now), 1, 0);
                    nextBurst = now + 0.4;
                }
                particles.update(now - last);
                last = now;
                glClear(GL_COLOR_BUFFER_BIT | GL_DEPTH_BUFFER_BIT);
                renderer.draw(particles, camera);
                glfwSwapBuffers(window);
                glfwWaitEventsTimeout(0.005);
            }
            System.out.println("Draw calls: " + renderer.lastCost().drawCalls() + "; GL error: " + glGetError());
        }
        glfwTerminate();
    }
}
