package dev.tsubu.render.context;

import java.util.function.IntToLongFunction;
import org.lwjgl.system.MemoryUtil;

/** The versions of OpenGL to ask for: 4.3, which the GPU back end needs, and else 3.3, which is enough to draw. */
final class Contexts {
    static final int MINOR = 3;

    private Contexts() {}

    /**
     * Returns the first context that can be made from a major version, or null. Mesa gives its newest whatever is asked, but
     * NVIDIA, and Intel on Windows, give exactly that.
     */
    static long newest(IntToLongFunction create) {
        long context = create.applyAsLong(4);
        return context != MemoryUtil.NULL ? context : create.applyAsLong(3);
    }
}
