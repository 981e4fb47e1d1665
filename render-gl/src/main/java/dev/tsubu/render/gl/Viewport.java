package dev.tsubu.render.gl;

import static org.lwjgl.opengl.GL33C.GL_VIEWPORT;
import static org.lwjgl.opengl.GL33C.glGetIntegerv;
import static org.lwjgl.opengl.GL33C.glScissor;
import static org.lwjgl.opengl.GL33C.glViewport;

/** A rectangle of the framebuffer, in pixels from its bottom left corner. */
public record Viewport(int x, int y, int width, int height) {
    public static Viewport current() {
        return read(GL_VIEWPORT);
    }

    static Viewport read(int name) {
        int[] values = new int[4];
        glGetIntegerv(name, values);
        return new Viewport(values[0], values[1], values[2], values[3]);
    }

    public void apply() {
        glViewport(x, y, width, height);
    }

    public boolean isEmpty() {
        return width <= 0 || height <= 0;
    }

    void applyAsScissor() {
        glScissor(x, y, width, height);
    }

    Viewport overlap(Viewport other) {
        int left = Math.max(x, other.x);
        int bottom = Math.max(y, other.y);
        return new Viewport(
                left,
                bottom,
                Math.max(0, Math.min(x + width, other.x + other.width) - left),
                Math.max(0, Math.min(y + height, other.y + other.height) - bottom));
    }
}
