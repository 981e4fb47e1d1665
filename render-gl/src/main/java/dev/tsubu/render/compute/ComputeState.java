package dev.tsubu.render.compute;

import static org.lwjgl.opengl.GL43C.GL_COPY_READ_BUFFER;
import static org.lwjgl.opengl.GL43C.GL_COPY_READ_BUFFER_BINDING;
import static org.lwjgl.opengl.GL43C.GL_COPY_WRITE_BUFFER;
import static org.lwjgl.opengl.GL43C.GL_COPY_WRITE_BUFFER_BINDING;
import static org.lwjgl.opengl.GL43C.GL_CURRENT_PROGRAM;
import static org.lwjgl.opengl.GL43C.GL_SHADER_STORAGE_BUFFER;
import static org.lwjgl.opengl.GL43C.GL_SHADER_STORAGE_BUFFER_BINDING;
import static org.lwjgl.opengl.GL43C.GL_SHADER_STORAGE_BUFFER_SIZE;
import static org.lwjgl.opengl.GL43C.GL_SHADER_STORAGE_BUFFER_START;
import static org.lwjgl.opengl.GL43C.glBindBuffer;
import static org.lwjgl.opengl.GL43C.glBindBufferBase;
import static org.lwjgl.opengl.GL43C.glBindBufferRange;
import static org.lwjgl.opengl.GL43C.glGetInteger;
import static org.lwjgl.opengl.GL43C.glGetInteger64i;
import static org.lwjgl.opengl.GL43C.glGetIntegeri;
import static org.lwjgl.opengl.GL43C.glUseProgram;

import java.util.List;
import java.util.stream.IntStream;

/** Notes the OpenGL state that computing changes, and on closing gives the host's back. */
final class ComputeState implements AutoCloseable {
    private final int program = glGetInteger(GL_CURRENT_PROGRAM);
    private final int storage = glGetInteger(GL_SHADER_STORAGE_BUFFER_BINDING);
    private final int copyRead = glGetInteger(GL_COPY_READ_BUFFER_BINDING);
    private final int copyWrite = glGetInteger(GL_COPY_WRITE_BUFFER_BINDING);
    private final List<Binding> bindings;

    private record Binding(int buffer, long start, long size) {}

    ComputeState() {
        this(1);
    }

    /** For shaders that take up to so many shared buffers. */
    ComputeState(int shared) {
        bindings = IntStream.range(0, GpuBuffer.FIRST_BINDING + shared)
                .mapToObj(index -> new Binding(
                        glGetIntegeri(GL_SHADER_STORAGE_BUFFER_BINDING, index),
                        glGetInteger64i(GL_SHADER_STORAGE_BUFFER_START, index),
                        glGetInteger64i(GL_SHADER_STORAGE_BUFFER_SIZE, index)))
                .toList();
    }

    @Override
    public void close() {
        for (int index = 0; index < bindings.size(); index++) {
            Binding binding = bindings.get(index);
            if (binding.size > 0) {
                glBindBufferRange(GL_SHADER_STORAGE_BUFFER, index, binding.buffer, binding.start, binding.size);
            } else {
                glBindBufferBase(GL_SHADER_STORAGE_BUFFER, index, binding.buffer);
            }
        }
        glBindBuffer(GL_SHADER_STORAGE_BUFFER, storage);
        glBindBuffer(GL_COPY_READ_BUFFER, copyRead);
        glBindBuffer(GL_COPY_WRITE_BUFFER, copyWrite);
        glUseProgram(program);
    }
}
