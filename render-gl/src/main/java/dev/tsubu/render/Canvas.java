package dev.tsubu.render;

import static org.lwjgl.opengl.GL33C.GL_CONSTANT_ALPHA;
import static org.lwjgl.opengl.GL33C.GL_MAX;
import static org.lwjgl.opengl.GL33C.GL_MAX_SAMPLES;
import static org.lwjgl.opengl.GL33C.GL_RGBA16F;
import static org.lwjgl.opengl.GL33C.GL_TRIANGLES;
import static org.lwjgl.opengl.GL33C.GL_ZERO;
import static org.lwjgl.opengl.GL33C.glBindVertexArray;
import static org.lwjgl.opengl.GL33C.glBlendColor;
import static org.lwjgl.opengl.GL33C.glBlendEquation;
import static org.lwjgl.opengl.GL33C.glBlendFunc;
import static org.lwjgl.opengl.GL33C.glDeleteVertexArrays;
import static org.lwjgl.opengl.GL33C.glDrawArrays;
import static org.lwjgl.opengl.GL33C.glGenVertexArrays;
import static org.lwjgl.opengl.GL33C.glGetInteger;

import dev.tsubu.render.gl.BorrowedState;
import dev.tsubu.render.gl.Framebuffer;
import dev.tsubu.render.gl.Shader;
import dev.tsubu.systems.look.Color;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A floating-point picture to draw a frame on. Very faint glows add up in it, where 8 bits would round each to
 * nothing, and it can keep an afterglow of earlier frames.
 */
public final class Canvas implements AutoCloseable {
    private final Framebuffer frame;
    private final @Nullable Framebuffer multisampled;
    private final Shader copy;
    private final int vertexArray;
    private @Nullable Framebuffer afterglow;

    /** Makes one, multisampled if it is to show meshes, whose edges are not otherwise smooth. */
    public Canvas(int width, int height, boolean multisample) {
        frame = new Framebuffer(width, height, GL_RGBA16F, 0);
        multisampled = multisample
                ? new Framebuffer(width, height, GL_RGBA16F, Math.min(4, glGetInteger(GL_MAX_SAMPLES)))
                : null;
        // Last, so that a size which is refused leaves nothing behind.
        copy = new Shader("copy", List.of());
        vertexArray = glGenVertexArrays();
    }

    public boolean fits(int width, int height, boolean multisample) {
        return frame.width() == width && frame.height() == height && multisample == (multisampled != null);
    }

    /** Clears it and directs drawing to it. */
    public void begin(Color background) {
        (multisampled == null ? frame : multisampled).clear(background);
    }

    /**
     * Ends the frame, and returns the framebuffer that holds it.
     *
     * @param kept the share of the earlier frames' light that remains; 0 for no afterglow
     */
    public Framebuffer end(float kept) {
        if (multisampled != null) {
            frame.bind();
            multisampled.copyTo(0, 0);
        }
        if (kept <= 0) {
            forgetAfterglow();
            return frame;
        }
        if (afterglow == null) {
            afterglow = new Framebuffer(frame.width(), frame.height(), GL_RGBA16F, 0);
        }
        afterglow.bind();
        try (BorrowedState state = new BorrowedState()) {
            copy.use();
            frame.bindAsTexture();
            glBindVertexArray(vertexArray);
            glBlendColor(0, 0, 0, kept);
            glBlendFunc(GL_ZERO, GL_CONSTANT_ALPHA);
            glDrawArrays(GL_TRIANGLES, 0, 3);
            // The brighter of old and new, not their sum, which would grow with the frame rate.
            glBlendEquation(GL_MAX);
            glDrawArrays(GL_TRIANGLES, 0, 3);
        }
        return afterglow;
    }

    public void forgetAfterglow() {
        if (afterglow != null) {
            afterglow.close();
            afterglow = null;
        }
    }

    @Override
    public void close() {
        forgetAfterglow();
        frame.close();
        if (multisampled != null) {
            multisampled.close();
        }
        copy.close();
        glDeleteVertexArrays(vertexArray);
    }
}
