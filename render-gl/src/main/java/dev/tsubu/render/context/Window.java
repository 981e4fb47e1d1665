package dev.tsubu.render.context;

import static org.lwjgl.glfw.GLFW.GLFW_ANY_PLATFORM;
import static org.lwjgl.glfw.GLFW.GLFW_CONTEXT_VERSION_MAJOR;
import static org.lwjgl.glfw.GLFW.GLFW_CONTEXT_VERSION_MINOR;
import static org.lwjgl.glfw.GLFW.GLFW_FALSE;
import static org.lwjgl.glfw.GLFW.GLFW_ICONIFIED;
import static org.lwjgl.glfw.GLFW.GLFW_OPENGL_CORE_PROFILE;
import static org.lwjgl.glfw.GLFW.GLFW_OPENGL_FORWARD_COMPAT;
import static org.lwjgl.glfw.GLFW.GLFW_OPENGL_PROFILE;
import static org.lwjgl.glfw.GLFW.GLFW_PLATFORM;
import static org.lwjgl.glfw.GLFW.GLFW_PLATFORM_X11;
import static org.lwjgl.glfw.GLFW.GLFW_PRESS;
import static org.lwjgl.glfw.GLFW.GLFW_RELEASE;
import static org.lwjgl.glfw.GLFW.GLFW_REPEAT;
import static org.lwjgl.glfw.GLFW.GLFW_SCALE_TO_MONITOR;
import static org.lwjgl.glfw.GLFW.GLFW_TRUE;
import static org.lwjgl.glfw.GLFW.GLFW_VISIBLE;
import static org.lwjgl.glfw.GLFW.glfwCreateWindow;
import static org.lwjgl.glfw.GLFW.glfwDestroyWindow;
import static org.lwjgl.glfw.GLFW.glfwGetError;
import static org.lwjgl.glfw.GLFW.glfwGetFramebufferSize;
import static org.lwjgl.glfw.GLFW.glfwGetWindowAttrib;
import static org.lwjgl.glfw.GLFW.glfwGetWindowContentScale;
import static org.lwjgl.glfw.GLFW.glfwGetWindowSize;
import static org.lwjgl.glfw.GLFW.glfwInit;
import static org.lwjgl.glfw.GLFW.glfwInitHint;
import static org.lwjgl.glfw.GLFW.glfwMakeContextCurrent;
import static org.lwjgl.glfw.GLFW.glfwPollEvents;
import static org.lwjgl.glfw.GLFW.glfwPostEmptyEvent;
import static org.lwjgl.glfw.GLFW.glfwSetCharCallback;
import static org.lwjgl.glfw.GLFW.glfwSetCursorPosCallback;
import static org.lwjgl.glfw.GLFW.glfwSetFramebufferSizeCallback;
import static org.lwjgl.glfw.GLFW.glfwSetKeyCallback;
import static org.lwjgl.glfw.GLFW.glfwSetMouseButtonCallback;
import static org.lwjgl.glfw.GLFW.glfwSetScrollCallback;
import static org.lwjgl.glfw.GLFW.glfwSetWindowRefreshCallback;
import static org.lwjgl.glfw.GLFW.glfwSetWindowShouldClose;
import static org.lwjgl.glfw.GLFW.glfwSetWindowTitle;
import static org.lwjgl.glfw.GLFW.glfwSwapBuffers;
import static org.lwjgl.glfw.GLFW.glfwSwapInterval;
import static org.lwjgl.glfw.GLFW.glfwTerminate;
import static org.lwjgl.glfw.GLFW.glfwWaitEvents;
import static org.lwjgl.glfw.GLFW.glfwWindowHint;
import static org.lwjgl.glfw.GLFW.glfwWindowShouldClose;
import static org.lwjgl.opengl.GL33C.GL_FRAMEBUFFER;
import static org.lwjgl.opengl.GL33C.glBindFramebuffer;
import static org.lwjgl.opengl.GL33C.glViewport;

import java.util.ArrayList;
import java.util.List;
import org.joml.Vector2f;
import org.lwjgl.PointerBuffer;
import org.lwjgl.glfw.Callbacks;
import org.lwjgl.glfw.GLFW;
import org.lwjgl.system.MemoryStack;
import org.lwjgl.system.MemoryUtil;
import org.lwjgl.system.Platform;

/** A GLFW window with a current OpenGL 3.3 context. Use it from the main thread, and have one open at a time. */
public final class Window implements AutoCloseable {
    private final long handle;
    private boolean closed;

    /** Callbacks only queue, since JDK 25 swallows an exception that is thrown in one. */
    private final List<InputEvent> events = new ArrayList<>();

    private Window(long handle) {
        this.handle = handle;
    }

    /**
     * Opens a window, whose size is in points.
     *
     * @throws GraphicsUnavailableException if there is no display or no OpenGL 3.3
     */
    public static Window open(String title, int width, int height) {
        Window window = create(title, width, height, true);
        glfwSwapInterval(1);
        window.listen();
        return window;
    }

    static Window create(String title, int width, int height, boolean visible) {
        boolean linux = Platform.get() == Platform.LINUX;
        boolean wayland = linux && System.getenv("WAYLAND_DISPLAY") != null;
        try {
            try {
                // Left to choose, GLFW tries Wayland even where there is none, and that prints an error.
                return create(linux && !wayland ? GLFW_PLATFORM_X11 : GLFW_ANY_PLATFORM, title, width, height, visible);
            } catch (GraphicsUnavailableException e) {
                // In a Wayland desktop GLFW does not fall back to X11 by itself.
                if (wayland) {
                    return create(GLFW_PLATFORM_X11, title, width, height, visible);
                }
                throw e;
            }
        } catch (LinkageError e) {
            throw new GraphicsUnavailableException("GLFW did not load: " + e.getMessage(), e);
        }
    }

    private static Window create(int platform, String title, int width, int height, boolean visible) {
        glfwInitHint(GLFW_PLATFORM, platform);
        if (!glfwInit()) {
            throw failure("There is no display");
        }
        glfwWindowHint(GLFW_CONTEXT_VERSION_MINOR, Contexts.MINOR);
        glfwWindowHint(GLFW_OPENGL_PROFILE, GLFW_OPENGL_CORE_PROFILE);
        glfwWindowHint(GLFW_OPENGL_FORWARD_COMPAT, GLFW_TRUE);
        glfwWindowHint(GLFW_SCALE_TO_MONITOR, GLFW_TRUE);
        glfwWindowHint(GLFW_VISIBLE, visible ? GLFW_TRUE : GLFW_FALSE);
        long handle = Contexts.newest(major -> {
            glfwWindowHint(GLFW_CONTEXT_VERSION_MAJOR, major);
            return glfwCreateWindow(width, height, title, MemoryUtil.NULL, MemoryUtil.NULL);
        });
        if (handle == MemoryUtil.NULL) {
            throw failure("The display has no OpenGL 3.3");
        }
        glfwMakeContextCurrent(handle);
        Functions.load(GLFW::glfwGetProcAddress);
        return new Window(handle);
    }

    private static GraphicsUnavailableException failure(String what) {
        try (MemoryStack stack = MemoryStack.stackPush()) {
            PointerBuffer description = stack.callocPointer(1);
            glfwGetError(description);
            String detail = MemoryUtil.memUTF8Safe(description.get(0));
            glfwTerminate();
            return new GraphicsUnavailableException(detail == null ? what : what + " (" + detail + ")", null);
        }
    }

    private void listen() {
        glfwSetCursorPosCallback(handle, (window, x, y) -> {
            Vector2f place = size().toPixels(x, y);
            events.add(new InputEvent.Move(place.x, place.y));
        });
        glfwSetMouseButtonCallback(
                handle,
                (window, button, action, modifiers) ->
                        events.add(new InputEvent.Button(button, action == GLFW_PRESS, modifiers)));
        glfwSetScrollCallback(handle, (window, x, y) -> events.add(new InputEvent.Scroll((float) y)));
        glfwSetKeyCallback(
                handle,
                (window, key, scanCode, action, modifiers) ->
                        events.add(new InputEvent.Key(key, action != GLFW_RELEASE, action == GLFW_REPEAT, modifiers)));
        glfwSetCharCallback(handle, (window, codePoint) -> events.add(new InputEvent.Typed(codePoint)));
        glfwSetWindowRefreshCallback(handle, window -> events.add(new InputEvent.Exposed()));
        glfwSetFramebufferSizeCallback(handle, (window, width, height) -> events.add(new InputEvent.Exposed()));
    }

    /** Returns what has happened since the last call. If {@code wait} is set, it first sleeps until something does. */
    public List<InputEvent> events(boolean wait) {
        if (wait && events.isEmpty()) {
            glfwWaitEvents();
        } else {
            glfwPollEvents();
        }
        List<InputEvent> happened = List.copyOf(events);
        events.clear();
        return happened;
    }

    /** The size, which is empty while the window is minimised. */
    public WindowSize size() {
        if (glfwGetWindowAttrib(handle, GLFW_ICONIFIED) == GLFW_TRUE) {
            return new WindowSize(0, 0, 0, 0);
        }
        int[][] sizes = new int[4][1];
        glfwGetWindowSize(handle, sizes[0], sizes[1]);
        glfwGetFramebufferSize(handle, sizes[2], sizes[3]);
        return new WindowSize(sizes[0][0], sizes[1][0], sizes[2][0], sizes[3][0]);
    }

    /** Returns 1 on an ordinary display, and more on a dense one. */
    public float pixelsPerPoint() {
        float[] scale = {1};
        glfwGetWindowContentScale(handle, scale, null);
        return scale[0];
    }

    /** Directs drawing to the whole window. */
    public void bind() {
        WindowSize size = size();
        glBindFramebuffer(GL_FRAMEBUFFER, 0);
        glViewport(0, 0, size.pixelsWide(), size.pixelsHigh());
    }

    /** Shows what was drawn. */
    public void present() {
        glfwSwapBuffers(handle);
    }

    /** Ends a wait in {@link #events}. Any thread may call it, even once the window is closed. */
    public synchronized void wake() {
        if (!closed) {
            glfwPostEmptyEvent();
        }
    }

    public void setTitle(String title) {
        glfwSetWindowTitle(handle, title);
    }

    /** Whether the user, or {@link #requestClose()}, has asked for it to close. */
    public boolean shouldClose() {
        return glfwWindowShouldClose(handle);
    }

    public void requestClose() {
        glfwSetWindowShouldClose(handle, true);
    }

    @Override
    public synchronized void close() {
        if (closed) {
            return;
        }
        closed = true;
        Functions.unload();
        Callbacks.glfwFreeCallbacks(handle);
        glfwDestroyWindow(handle);
        glfwTerminate();
    }
}
