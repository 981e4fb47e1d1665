package dev.tsubu.render.context;

import org.lwjgl.opengl.GL;
import org.lwjgl.system.Configuration;
import org.lwjgl.system.FunctionProvider;

/** Binds LWJGL to the current context. */
final class Functions {
    private Functions() {}

    /** Takes the functions from whoever made the context, since LWJGL's own guess between GLX and EGL can be wrong. */
    static void load(FunctionProvider provider) {
        Configuration.OPENGL_EXPLICIT_INIT.set(true);
        GL.destroy();
        // A plain lambda, so that the next destroy() does not unload the provider's library.
        GL.create((FunctionProvider) name -> provider.getFunctionAddress(name));
        GL.createCapabilities();
        GraphicsUnavailableException.requireOpenGl33();
    }

    static void unload() {
        GL.setCapabilities(null);
    }
}
