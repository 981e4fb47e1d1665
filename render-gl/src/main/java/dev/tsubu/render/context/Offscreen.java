package dev.tsubu.render.context;

import static org.lwjgl.egl.EGL10.EGL_NONE;
import static org.lwjgl.egl.EGL10.EGL_NO_CONTEXT;
import static org.lwjgl.egl.EGL10.EGL_NO_DISPLAY;
import static org.lwjgl.egl.EGL10.EGL_NO_SURFACE;
import static org.lwjgl.egl.EGL10.EGL_SURFACE_TYPE;
import static org.lwjgl.egl.EGL10.eglChooseConfig;
import static org.lwjgl.egl.EGL10.eglCreateContext;
import static org.lwjgl.egl.EGL10.eglDestroyContext;
import static org.lwjgl.egl.EGL10.eglInitialize;
import static org.lwjgl.egl.EGL10.eglMakeCurrent;
import static org.lwjgl.egl.EGL12.EGL_RENDERABLE_TYPE;
import static org.lwjgl.egl.EGL12.eglBindAPI;
import static org.lwjgl.egl.EGL14.EGL_OPENGL_API;
import static org.lwjgl.egl.EGL14.EGL_OPENGL_BIT;
import static org.lwjgl.egl.EGL15.EGL_CONTEXT_MAJOR_VERSION;
import static org.lwjgl.egl.EGL15.EGL_CONTEXT_MINOR_VERSION;
import static org.lwjgl.egl.EXTPlatformDevice.EGL_PLATFORM_DEVICE_EXT;

import java.nio.IntBuffer;
import org.jspecify.annotations.Nullable;
import org.lwjgl.PointerBuffer;
import org.lwjgl.egl.EGL;
import org.lwjgl.system.JNI;
import org.lwjgl.system.MemoryStack;
import org.lwjgl.system.MemoryUtil;
import org.lwjgl.system.Platform;

/**
 * A current context of OpenGL 3.3 or later that shows nothing; draw into a {@code Framebuffer}. On Linux it comes from EGL and needs
 * no display. Elsewhere it is a hidden window.
 */
public final class Offscreen implements AutoCloseable {
    private static final int PLATFORM_SURFACELESS_MESA = 0x31DD;
    private static final int MOST_DEVICES = 16;

    private Runnable release;

    private Offscreen(Runnable release) {
        this.release = release;
    }

    /**
     * Makes a context current on this thread.
     *
     * @throws GraphicsUnavailableException if there is no OpenGL 3.3, with a message that says what to install
     */
    public static Offscreen open() {
        boolean linux = Platform.get() == Platform.LINUX;
        Offscreen throughEgl = linux ? openEgl() : null;
        if (throughEgl != null) {
            return throughEgl;
        }
        try {
            return new Offscreen(Window.create("Tsubu", 1, 1, false)::close);
        } catch (GraphicsUnavailableException e) {
            String advice = linux
                    ? "install Mesa (on Debian and Ubuntu: apt install libegl1 libgl1-mesa-dri)"
                    : "install your graphics card's driver";
            throw new GraphicsUnavailableException("There is no OpenGL 3.3 here; " + advice, e);
        }
    }

    /** Tries each device, which a headless NVIDIA card needs, and then Mesa's surfaceless platform. */
    private static @Nullable Offscreen openEgl() {
        long getDisplay;
        long queryDevices;
        try {
            getDisplay = EGL.getFunctionProvider().getFunctionAddress("eglGetPlatformDisplayEXT");
            queryDevices = EGL.getFunctionProvider().getFunctionAddress("eglQueryDevicesEXT");
        } catch (LinkageError | IllegalStateException e) {
            return null;
        }
        if (getDisplay == MemoryUtil.NULL) {
            return null;
        }
        try (MemoryStack stack = MemoryStack.stackPush()) {
            PointerBuffer devices = stack.callocPointer(MOST_DEVICES);
            IntBuffer count = stack.callocInt(1);
            if (queryDevices != MemoryUtil.NULL) {
                JNI.callPPI(MOST_DEVICES, devices.address(), MemoryUtil.memAddress(count), queryDevices);
            }
            // Through JNI, because LWJGL's binding rejects the null display that the surfaceless platform needs.
            for (int i = 0; i < count.get(0); i++) {
                Offscreen opened =
                        openOn(JNI.callPPP(EGL_PLATFORM_DEVICE_EXT, devices.get(i), MemoryUtil.NULL, getDisplay));
                if (opened != null) {
                    return opened;
                }
            }
            return openOn(JNI.callPPP(PLATFORM_SURFACELESS_MESA, MemoryUtil.NULL, MemoryUtil.NULL, getDisplay));
        }
    }

    private static @Nullable Offscreen openOn(long display) {
        if (display == EGL_NO_DISPLAY
                || !eglInitialize(display, new int[1], new int[1])
                || !eglBindAPI(EGL_OPENGL_API)) {
            return null;
        }
        PointerBuffer config = MemoryStack.stackMallocPointer(1);
        int[] found = new int[1];
        int[] anyForOpenGl = {EGL_SURFACE_TYPE, 0, EGL_RENDERABLE_TYPE, EGL_OPENGL_BIT, EGL_NONE};
        if (!eglChooseConfig(display, anyForOpenGl, config, found) || found[0] == 0) {
            return null;
        }
        long context = Contexts.newest(major -> {
            int[] version = {EGL_CONTEXT_MAJOR_VERSION, major, EGL_CONTEXT_MINOR_VERSION, Contexts.MINOR, EGL_NONE};
            return eglCreateContext(display, config.get(0), EGL_NO_CONTEXT, version);
        });
        if (context == EGL_NO_CONTEXT || !eglMakeCurrent(display, EGL_NO_SURFACE, EGL_NO_SURFACE, context)) {
            return null;
        }
        Functions.load(EGL.getFunctionProvider());
        return new Offscreen(() -> {
            Functions.unload();
            eglMakeCurrent(display, EGL_NO_SURFACE, EGL_NO_SURFACE, EGL_NO_CONTEXT);
            eglDestroyContext(display, context);
        });
    }

    @Override
    public void close() {
        release.run();
        release = () -> {};
    }
}
