package dev.tsubu.render.gl;

import static org.lwjgl.opengl.GL33C.GL_CLAMP_TO_EDGE;
import static org.lwjgl.opengl.GL33C.GL_LINEAR;
import static org.lwjgl.opengl.GL33C.GL_RGBA;
import static org.lwjgl.opengl.GL33C.GL_TEXTURE_2D;
import static org.lwjgl.opengl.GL33C.GL_TEXTURE_MAG_FILTER;
import static org.lwjgl.opengl.GL33C.GL_TEXTURE_MIN_FILTER;
import static org.lwjgl.opengl.GL33C.GL_TEXTURE_WRAP_S;
import static org.lwjgl.opengl.GL33C.GL_TEXTURE_WRAP_T;
import static org.lwjgl.opengl.GL33C.GL_UNSIGNED_BYTE;
import static org.lwjgl.opengl.GL33C.glBindTexture;
import static org.lwjgl.opengl.GL33C.glDeleteTextures;
import static org.lwjgl.opengl.GL33C.glGenTextures;
import static org.lwjgl.opengl.GL33C.glTexImage2D;
import static org.lwjgl.opengl.GL33C.glTexParameteri;

import org.lwjgl.system.MemoryUtil;

/** A 2D texture, filtered linearly and clamped at its edges. Making one binds it. */
public final class Texture implements AutoCloseable {
    final int name = glGenTextures();

    /** Makes one with undefined contents, in a sized format such as {@code GL_RGBA8}. */
    public Texture(int format, int width, int height) {
        bind();
        glTexImage2D(GL_TEXTURE_2D, 0, format, width, height, 0, GL_RGBA, GL_UNSIGNED_BYTE, MemoryUtil.NULL);
        setSampling(GL_TEXTURE_2D, GL_LINEAR);
    }

    /** Has the bound texture of this kind clamped at its edges, magnified linearly, and shrunk by this filter. */
    public static void setSampling(int target, int shrinking) {
        glTexParameteri(target, GL_TEXTURE_MIN_FILTER, shrinking);
        glTexParameteri(target, GL_TEXTURE_MAG_FILTER, GL_LINEAR);
        glTexParameteri(target, GL_TEXTURE_WRAP_S, GL_CLAMP_TO_EDGE);
        glTexParameteri(target, GL_TEXTURE_WRAP_T, GL_CLAMP_TO_EDGE);
    }

    public void bind() {
        glBindTexture(GL_TEXTURE_2D, name);
    }

    @Override
    public void close() {
        glDeleteTextures(name);
    }
}
