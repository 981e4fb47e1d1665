package dev.tsubu.render;

import static java.util.Objects.requireNonNull;
import static org.lwjgl.opengl.GL33C.GL_ARRAY_BUFFER;
import static org.lwjgl.opengl.GL33C.GL_MAX_TEXTURE_BUFFER_SIZE;
import static org.lwjgl.opengl.GL33C.GL_R32F;
import static org.lwjgl.opengl.GL33C.GL_STREAM_DRAW;
import static org.lwjgl.opengl.GL33C.GL_TEXTURE_BUFFER;
import static org.lwjgl.opengl.GL33C.GL_WRITE_ONLY;
import static org.lwjgl.opengl.GL33C.glBindBuffer;
import static org.lwjgl.opengl.GL33C.glBindTexture;
import static org.lwjgl.opengl.GL33C.glBufferData;
import static org.lwjgl.opengl.GL33C.glDeleteBuffers;
import static org.lwjgl.opengl.GL33C.glDeleteTextures;
import static org.lwjgl.opengl.GL33C.glGenBuffers;
import static org.lwjgl.opengl.GL33C.glGenTextures;
import static org.lwjgl.opengl.GL33C.glGetInteger;
import static org.lwjgl.opengl.GL33C.glMapBuffer;
import static org.lwjgl.opengl.GL33C.glTexBuffer;
import static org.lwjgl.opengl.GL33C.glUnmapBuffer;

import dev.tsubu.engine.Cells;
import dev.tsubu.engine.setting.Range;
import dev.tsubu.engine.spi.DeviceBuffer;
import dev.tsubu.render.compute.GpuBuffer;

/** A grid's values as a buffer texture: the GPU's own buffer if they are there, and otherwise a copy of one channel. */
final class GridTexture implements AutoCloseable {
    private final Cells cells;
    private final int texture = glGenTextures();
    private final int copy = glGenBuffers();
    private final Range texels = new Range(1, glGetInteger(GL_MAX_TEXTURE_BUFFER_SIZE), "on this OpenGL driver");
    private long copiedAt = -1;
    private int copiedChannel;

    GridTexture(Cells cells) {
        this.cells = cells;
    }

    /** Binds it with the values as they are now, and returns the texel at which the channel starts. */
    int bind(int channel) {
        int first = cells.index(0, 0, 0, channel);
        int count = cells.stride(2) * cells.count(2);
        DeviceBuffer onDevice = cells.onDevice().orElse(null);
        glBindTexture(GL_TEXTURE_BUFFER, texture);
        if (onDevice instanceof GpuBuffer buffer && texels.contains(first + count)) {
            glTexBuffer(GL_TEXTURE_BUFFER, GL_R32F, buffer.name());
            return first;
        }
        if (copiedAt != cells.changes() || copiedChannel != channel) {
            texels.check("The number of cells in a grid that is drawn", count);
            glBindBuffer(GL_ARRAY_BUFFER, copy);
            glBufferData(GL_ARRAY_BUFFER, (long) count * Float.BYTES, GL_STREAM_DRAW);
            requireNonNull(glMapBuffer(GL_ARRAY_BUFFER, GL_WRITE_ONLY), "OpenGL could not map a buffer")
                    .asFloatBuffer()
                    .put(cells.values().slice(first, count));
            glUnmapBuffer(GL_ARRAY_BUFFER);
            copiedAt = cells.changes();
            copiedChannel = channel;
        }
        glTexBuffer(GL_TEXTURE_BUFFER, GL_R32F, copy);
        return 0;
    }

    @Override
    public void close() {
        glDeleteTextures(texture);
        glDeleteBuffers(copy);
    }
}
