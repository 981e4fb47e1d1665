package dev.tsubu.render.context;

import org.jspecify.annotations.Nullable;
import org.lwjgl.opengl.GL;

/** There is no display, or no OpenGL 3.3. */
public final class GraphicsUnavailableException extends IllegalStateException {
    private static final long serialVersionUID = 1;

    public GraphicsUnavailableException(String message, @Nullable Throwable cause) {
        super(message, cause);
    }

    /** Throws unless this thread has a good enough context. Without one, any OpenGL call would abort the JVM. */
    public static void requireOpenGl33() {
        boolean recent;
        try {
            recent = GL.getCapabilities().OpenGL33;
        } catch (IllegalStateException e) {
            throw new GraphicsUnavailableException(
                    "This thread has no OpenGL context; open a Window or an Offscreen first", e);
        }
        if (!recent) {
            throw new GraphicsUnavailableException(
                    "The context is older than OpenGL 3.3; ask for a 3.3 core profile", null);
        }
    }
}
