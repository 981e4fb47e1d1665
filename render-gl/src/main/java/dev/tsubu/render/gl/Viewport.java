package dev.tsubu.render.gl;

import static org.lwjgl.opengl.GL33C.GL_VIEWPORT;
import static org.lwjgl.opengl.GL33C.glGetIntegerv;
import static org.lwjgl.opengl.GL33C.glViewport;

/** A rectangle of the framebuffer, in pixels from its bottom left corner. */
public record Viewport(int x, int y, int width, int height) {
    public static Viewport current() {
        int[] values = new int[4];
        glGetIntegerv(GL_VIEWPORT, values);
        return new Viewport(values[0], values[1], values[2], values[3]);
    }

    public void apply() {
        glViewport(x, y, width, height);
    }

    public boolean isEmpty() {
        return width <= 0 || height <= 0;
    }
}
