package dev.tsubu.render;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static org.junit.jupiter.api.Assumptions.abort;
import static org.lwjgl.opengl.GL33C.GL_NO_ERROR;
import static org.lwjgl.opengl.GL33C.glGetError;

import com.artemis.Component;
import dev.tsubu.engine.Group;
import dev.tsubu.engine.Simulation;
import dev.tsubu.render.camera.Camera;
import dev.tsubu.render.camera.Camera2D;
import dev.tsubu.render.context.GraphicsUnavailableException;
import dev.tsubu.render.context.Offscreen;
import dev.tsubu.render.gl.Framebuffer;
import dev.tsubu.systems.Tsubu;
import dev.tsubu.systems.look.Color;
import dev.tsubu.systems.motion.Position;
import dev.tsubu.systems.motion.Velocity;
import java.util.function.BiFunction;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;

/** Gives each test an offscreen context with a black picture of 100 by 100 pixels, and a 2D simulation of 1 m a pixel. */
public abstract class GlTest {
    protected static final int SIZE = 100;

    protected final Camera camera = new Camera2D(0, 0, SIZE, SIZE);
    protected Simulation sim = Tsubu.in2D().build();
    protected Framebuffer target;
    protected ParticleRenderer renderer;
    private Offscreen context;

    @BeforeEach
    void openContext() {
        try {
            context = Offscreen.open();
        } catch (GraphicsUnavailableException e) {
            abort(e.getMessage());
        }
        target = new Framebuffer(SIZE, SIZE);
        renderer = new ParticleRenderer();
        camera.resize(SIZE, SIZE);
    }

    @AfterEach
    void closeContext() {
        sim.close();
        if (context != null) {
            try (Offscreen closing = context) {
                renderer.close();
                target.close();
                assertThat(glGetError()).isEqualTo(GL_NO_ERROR);
            }
        }
    }

    protected Group group(Component... extra) {
        Group group = sim.addGroup("group " + sim.groups().size(), new Position(), new Velocity());
        group.add(extra);
        return group;
    }

    protected Picture draw(Color background) {
        target.clear(background);
        renderer.draw(sim, camera.viewProjection());
        return Picture.capture();
    }

    protected static void assertColor(int actual, int red, int green, int blue) {
        assertThat(actual >> 16).isCloseTo(red, within(2));
        assertThat((actual >> 8) & 0xff).isCloseTo(green, within(2));
        assertThat(actual & 0xff).isCloseTo(blue, within(2));
    }

    /** Sums the red of all pixels, in pixels' worth. */
    protected static double light(Picture picture) {
        return sum(picture, (x, y) -> 1.0);
    }

    protected static double centreX(Picture picture) {
        return sum(picture, (x, y) -> x + 0.5 - picture.width() / 2.0) / light(picture);
    }

    protected static double sum(Picture picture, BiFunction<Integer, Integer, Double> weight) {
        double sum = 0;
        for (int y = 0; y < picture.height(); y++) {
            for (int x = 0; x < picture.width(); x++) {
                sum += weight.apply(x, y) * (picture.pixel(x, y) >> 16) / 255.0;
            }
        }
        return sum;
    }
}
