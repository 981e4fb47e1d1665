package dev.tsubu.render.gl;

import static java.util.Objects.requireNonNull;
import static org.lwjgl.opengl.GL33C.GL_COLOR_ATTACHMENT0;
import static org.lwjgl.opengl.GL33C.GL_COLOR_BUFFER_BIT;
import static org.lwjgl.opengl.GL33C.GL_DEPTH_ATTACHMENT;
import static org.lwjgl.opengl.GL33C.GL_DEPTH_BUFFER_BIT;
import static org.lwjgl.opengl.GL33C.GL_DEPTH_COMPONENT24;
import static org.lwjgl.opengl.GL33C.GL_DRAW_FRAMEBUFFER_BINDING;
import static org.lwjgl.opengl.GL33C.GL_FRAMEBUFFER;
import static org.lwjgl.opengl.GL33C.GL_FRAMEBUFFER_COMPLETE;
import static org.lwjgl.opengl.GL33C.GL_MAX_RENDERBUFFER_SIZE;
import static org.lwjgl.opengl.GL33C.GL_MAX_TEXTURE_SIZE;
import static org.lwjgl.opengl.GL33C.GL_NEAREST;
import static org.lwjgl.opengl.GL33C.GL_READ_FRAMEBUFFER;
import static org.lwjgl.opengl.GL33C.GL_RENDERBUFFER;
import static org.lwjgl.opengl.GL33C.GL_RGBA8;
import static org.lwjgl.opengl.GL33C.GL_TEXTURE_2D;
import static org.lwjgl.opengl.GL33C.glBindFramebuffer;
import static org.lwjgl.opengl.GL33C.glBindRenderbuffer;
import static org.lwjgl.opengl.GL33C.glBlitFramebuffer;
import static org.lwjgl.opengl.GL33C.glCheckFramebufferStatus;
import static org.lwjgl.opengl.GL33C.glClear;
import static org.lwjgl.opengl.GL33C.glClearColor;
import static org.lwjgl.opengl.GL33C.glDeleteFramebuffers;
import static org.lwjgl.opengl.GL33C.glDeleteRenderbuffers;
import static org.lwjgl.opengl.GL33C.glFramebufferRenderbuffer;
import static org.lwjgl.opengl.GL33C.glFramebufferTexture2D;
import static org.lwjgl.opengl.GL33C.glGenFramebuffers;
import static org.lwjgl.opengl.GL33C.glGenRenderbuffers;
import static org.lwjgl.opengl.GL33C.glGetInteger;
import static org.lwjgl.opengl.GL33C.glRenderbufferStorageMultisample;
import static org.lwjgl.opengl.GL33C.glViewport;

import dev.tsubu.engine.setting.Range;
import dev.tsubu.systems.look.Color;
import org.jspecify.annotations.Nullable;

/** Somewhere to draw that is not a window, with a depth buffer. Making one binds it. */
public final class Framebuffer implements AutoCloseable {
    private final int name;
    private final int[] renderbuffers = new int[2];
    private final @Nullable Texture texture;
    private final int width;
    private final int height;

    /** Makes one with 8 bits for each part of a colour. */
    public Framebuffer(int width, int height) {
        this(width, height, GL_RGBA8, 0);
    }

    /** Makes one in a sized format, multisampled unless {@code samples} is 0. */
    public Framebuffer(int width, int height, int format, int samples) {
        Range side = new Range(
                1, Math.min(glGetInteger(GL_MAX_RENDERBUFFER_SIZE), glGetInteger(GL_MAX_TEXTURE_SIZE)), "pixels");
        this.width = (int) side.check("The picture's width", width);
        this.height = (int) side.check("The picture's height", height);
        name = glGenFramebuffers();
        bind();
        glGenRenderbuffers(renderbuffers);
        attach(renderbuffers[0], GL_DEPTH_ATTACHMENT, GL_DEPTH_COMPONENT24, samples);
        if (samples == 0) {
            texture = new Texture(format, width, height);
            glFramebufferTexture2D(GL_FRAMEBUFFER, GL_COLOR_ATTACHMENT0, GL_TEXTURE_2D, texture.name, 0);
        } else {
            texture = null;
            attach(renderbuffers[1], GL_COLOR_ATTACHMENT0, format, samples);
        }
        if (glCheckFramebufferStatus(GL_FRAMEBUFFER) != GL_FRAMEBUFFER_COMPLETE) {
            close();
            throw new IllegalStateException(
                    "OpenGL has no room for a picture of " + width + "x" + height + "; ask for a smaller one");
        }
        clear(Color.BLACK);
    }

    private void attach(int renderbuffer, int attachment, int format, int samples) {
        glBindRenderbuffer(GL_RENDERBUFFER, renderbuffer);
        glRenderbufferStorageMultisample(GL_RENDERBUFFER, samples, format, width, height);
        glFramebufferRenderbuffer(GL_FRAMEBUFFER, attachment, GL_RENDERBUFFER, renderbuffer);
    }

    public int width() {
        return width;
    }

    public int height() {
        return height;
    }

    /** Directs drawing and reading to all of it. */
    public void bind() {
        glBindFramebuffer(GL_FRAMEBUFFER, name);
        glViewport(0, 0, width, height);
    }

    /** Binds it, and clears its colour and depth. */
    public void clear(Color color) {
        bind();
        glClearColor(color.red(), color.green(), color.blue(), color.alpha());
        glClear(GL_COLOR_BUFFER_BIT | GL_DEPTH_BUFFER_BIT);
    }

    public void bindAsTexture() {
        requireNonNull(texture, "A multisampled framebuffer has no texture").bind();
    }

    /** Copies its colours into the bound framebuffer, with their bottom left corner at (x, y). */
    public void copyTo(int x, int y) {
        copy(new Viewport(0, 0, width, height), x, y);
    }

    /** Copies a part of it to the same place in the bound framebuffer. */
    public void copyPart(Viewport part) {
        copy(part, part.x(), part.y());
    }

    private void copy(Viewport part, int x, int y) {
        int target = glGetInteger(GL_DRAW_FRAMEBUFFER_BINDING);
        glBindFramebuffer(GL_READ_FRAMEBUFFER, name);
        glBlitFramebuffer(
                part.x(),
                part.y(),
                part.x() + part.width(),
                part.y() + part.height(),
                x,
                y,
                x + part.width(),
                y + part.height(),
                GL_COLOR_BUFFER_BIT,
                GL_NEAREST);
        glBindFramebuffer(GL_READ_FRAMEBUFFER, target);
    }

    @Override
    public void close() {
        glDeleteFramebuffers(name);
        glDeleteRenderbuffers(renderbuffers);
        if (texture != null) {
            texture.close();
        }
    }
}
