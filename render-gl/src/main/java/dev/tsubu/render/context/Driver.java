package dev.tsubu.render.context;

import static org.lwjgl.opengl.GL33C.GL_RENDERER;
import static org.lwjgl.opengl.GL33C.glGetIntegerv;
import static org.lwjgl.opengl.GL33C.glGetString;

import java.lang.management.ManagementFactory;
import org.lwjgl.opengl.ATIMeminfo;
import org.lwjgl.opengl.GL;
import org.lwjgl.opengl.GLCapabilities;
import org.lwjgl.opengl.NVXGPUMemoryInfo;

/** What the current OpenGL context runs on. */
public record Driver(String renderer) {
    /** What a card is taken to have free when its driver does not say. */
    private static final long USUAL_MEMORY = 2L << 30;

    public static Driver current() {
        return new Driver(String.valueOf(glGetString(GL_RENDERER)));
    }

    /** Whether the CPU does the drawing. */
    public boolean isSoftware() {
        return renderer.matches("(?i).*(llvmpipe|softpipe|swiftshader|software|basic render).*");
    }

    /** Estimates the bytes that buffers can still have. */
    public long freeMemory() {
        GLCapabilities has = GL.getCapabilities();
        if (isSoftware()) {
            // It shares the machine with the heap, and asking for too much there ends the process instead of failing.
            long machine = ManagementFactory.getPlatformMXBean(com.sun.management.OperatingSystemMXBean.class)
                    .getTotalMemorySize();
            return Math.max(machine / 8, (machine - Runtime.getRuntime().maxMemory()) / 2);
        } else if (has.GL_NVX_gpu_memory_info || has.GL_ATI_meminfo) {
            int[] kilobytes = new int[4];
            glGetIntegerv(
                    has.GL_NVX_gpu_memory_info
                            ? NVXGPUMemoryInfo.GL_GPU_MEMORY_INFO_CURRENT_AVAILABLE_VIDMEM_NVX
                            : ATIMeminfo.GL_VBO_FREE_MEMORY_ATI,
                    kilobytes);
            return kilobytes[0] * 1024L;
        }
        return USUAL_MEMORY;
    }
}
