package dev.tsubu.render;

import static org.lwjgl.opengl.GL33C.GL_ARRAY_BUFFER;
import static org.lwjgl.opengl.GL33C.GL_ELEMENT_ARRAY_BUFFER;
import static org.lwjgl.opengl.GL33C.GL_FLOAT;
import static org.lwjgl.opengl.GL33C.GL_MAP_INVALIDATE_BUFFER_BIT;
import static org.lwjgl.opengl.GL33C.GL_MAP_WRITE_BIT;
import static org.lwjgl.opengl.GL33C.GL_MAX_TEXTURE_BUFFER_SIZE;
import static org.lwjgl.opengl.GL33C.GL_POINTS;
import static org.lwjgl.opengl.GL33C.GL_R32F;
import static org.lwjgl.opengl.GL33C.GL_STREAM_DRAW;
import static org.lwjgl.opengl.GL33C.GL_TEXTURE_BUFFER;
import static org.lwjgl.opengl.GL33C.GL_TRIANGLE_STRIP;
import static org.lwjgl.opengl.GL33C.GL_UNSIGNED_INT;
import static org.lwjgl.opengl.GL33C.glBindBuffer;
import static org.lwjgl.opengl.GL33C.glBindTexture;
import static org.lwjgl.opengl.GL33C.glBindVertexArray;
import static org.lwjgl.opengl.GL33C.glBufferData;
import static org.lwjgl.opengl.GL33C.glDeleteBuffers;
import static org.lwjgl.opengl.GL33C.glDeleteTextures;
import static org.lwjgl.opengl.GL33C.glDeleteVertexArrays;
import static org.lwjgl.opengl.GL33C.glDisableVertexAttribArray;
import static org.lwjgl.opengl.GL33C.glDrawArrays;
import static org.lwjgl.opengl.GL33C.glDrawArraysInstanced;
import static org.lwjgl.opengl.GL33C.glDrawElements;
import static org.lwjgl.opengl.GL33C.glEnableVertexAttribArray;
import static org.lwjgl.opengl.GL33C.glGenBuffers;
import static org.lwjgl.opengl.GL33C.glGenTextures;
import static org.lwjgl.opengl.GL33C.glGenVertexArrays;
import static org.lwjgl.opengl.GL33C.glGetInteger;
import static org.lwjgl.opengl.GL33C.glMapBufferRange;
import static org.lwjgl.opengl.GL33C.glTexBuffer;
import static org.lwjgl.opengl.GL33C.glUniform1i;
import static org.lwjgl.opengl.GL33C.glUnmapBuffer;
import static org.lwjgl.opengl.GL33C.glVertexAttribDivisor;
import static org.lwjgl.opengl.GL33C.glVertexAttribIPointer;
import static org.lwjgl.opengl.GL33C.glVertexAttribPointer;

import dev.tsubu.engine.Group;
import dev.tsubu.engine.column.Column;
import dev.tsubu.engine.column.IntColumn;
import dev.tsubu.render.compute.GpuRows;
import dev.tsubu.render.gl.Shader;
import java.nio.ByteBuffer;
import java.util.List;
import java.util.Map;
import java.util.function.IntConsumer;
import java.util.function.ToLongFunction;
import java.util.stream.Stream;

/** Hands a group's columns to OpenGL as they are, one attribute each, and makes the draw calls. */
final class Instances implements AutoCloseable {
    /** The most rows in a draw call, which bounds the buffer whatever the group's size. */
    private static final int BATCH = 1 << 18;

    private final int vertexArray = glGenVertexArrays();
    private final int buffer = glGenBuffers();
    private final int indices = glGenBuffers();
    private final int historyTexture = glGenTextures();
    private final int mostTexels = glGetInteger(GL_MAX_TEXTURE_BUFFER_SIZE);
    private int calls;

    private long uploadNanos;

    /** Returns the cost since this was last asked. */
    ParticleRenderer.Cost takeCost() {
        ParticleRenderer.Cost cost = new ParticleRenderer.Cost(calls, uploadNanos);
        calls = 0;
        uploadNanos = 0;
        return cost;
    }

    void drawPoints(Selection rows, Shader shader) {
        drawAll(rows, shader, 0, count -> glDrawArrays(GL_POINTS, 0, count));
    }

    /** Draws a triangle strip of so many vertices for each row. */
    void drawStrips(Selection rows, Shader shader, int vertices) {
        drawAll(rows, shader, 1, count -> glDrawArraysInstanced(GL_TRIANGLE_STRIP, 0, vertices, count));
    }

    /** Draws from the GPU's own buffers if the group lives there, and otherwise uploads it a batch at a time. */
    private void drawAll(Selection rows, Shader shader, int divisor, IntConsumer call) {
        if (rows.group().deviceRows() instanceof GpuRows resident) {
            for (GpuRows.Slice slice : resident.slices(rows.count())) {
                glBindBuffer(GL_ARRAY_BUFFER, slice.buffer());
                call(
                        shader,
                        new Attributes(rows.group()).readBy(shader),
                        slice.offset(),
                        divisor,
                        () -> call.accept(slice.count()));
            }
        } else {
            rows.parts(BATCH).forEach(part -> draw(part, shader, divisor, List.of(), () -> call.accept(part.count())));
        }
    }

    /** Draws strips whose shader reads more columns than there are attributes, through the active unit's buffer texture. */
    void drawRibbons(Selection rows, Shader shader, int vertices, List<Column> history) {
        for (Selection part : rows.parts(Math.min(BATCH * 16, mostTexels) / history.size())) {
            draw(part, shader, 1, history, () -> {
                glBindTexture(GL_TEXTURE_BUFFER, historyTexture);
                glTexBuffer(GL_TEXTURE_BUFFER, GL_R32F, buffer);
                glUniform1i(shader.uniform("rows"), part.count());
                glDrawArraysInstanced(GL_TRIANGLE_STRIP, 0, vertices, part.count());
            });
        }
    }

    /** Draws triangles or lines whose vertices are rows. */
    void drawMesh(Group group, Shader shader, int primitive, int[] rows) {
        draw(Selection.all(group), shader, 0, List.of(), () -> {
            glBindBuffer(GL_ELEMENT_ARRAY_BUFFER, indices);
            glBufferData(GL_ELEMENT_ARRAY_BUFFER, rows, GL_STREAM_DRAW);
            glDrawElements(primitive, rows.length, GL_UNSIGNED_INT, 0);
        });
    }

    /** Uploads the leading columns and then those that the shader uses, and draws. */
    private void draw(Selection rows, Shader shader, int divisor, List<Column> leading, Runnable call) {
        long start = System.nanoTime();
        Map<String, Column> used = new Attributes(rows.group()).readBy(shader);
        List<Column> all =
                Stream.concat(leading.stream(), used.values().stream()).toList();
        glBindBuffer(GL_ARRAY_BUFFER, buffer);
        int stride = rows.count() * Float.BYTES;
        int size = Math.multiplyExact(all.size(), stride);
        glBufferData(GL_ARRAY_BUFFER, size, GL_STREAM_DRAW);
        ByteBuffer mapped = glMapBufferRange(GL_ARRAY_BUFFER, 0, size, GL_MAP_WRITE_BIT | GL_MAP_INVALIDATE_BUFFER_BIT);
        if (mapped == null) {
            throw new IllegalStateException("OpenGL has no memory for the particles of " + rows.group());
        }
        all.forEach(column -> rows.copy(column, mapped));
        glUnmapBuffer(GL_ARRAY_BUFFER);
        uploadNanos += System.nanoTime() - start;
        call(shader, used, column -> (long) all.indexOf(column) * stride, divisor, call);
    }

    /** Draws from the bound buffer, with attributes that advance with each vertex (divisor 0) or instance (1). */
    private void call(
            Shader shader, Map<String, Column> used, ToLongFunction<Column> offset, int divisor, Runnable call) {
        glBindVertexArray(vertexArray);
        used.forEach((name, column) -> {
            int location = shader.attribute(name);
            if (column instanceof IntColumn) {
                glVertexAttribIPointer(location, 1, GL_UNSIGNED_INT, 0, offset.applyAsLong(column));
            } else {
                glVertexAttribPointer(location, 1, GL_FLOAT, false, 0, offset.applyAsLong(column));
            }
            glVertexAttribDivisor(location, divisor);
            glEnableVertexAttribArray(location);
        });
        call.run();
        calls++;
        used.keySet().forEach(name -> glDisableVertexAttribArray(shader.attribute(name)));
    }

    @Override
    public void close() {
        glDeleteBuffers(buffer);
        glDeleteBuffers(indices);
        glDeleteTextures(historyTexture);
        glDeleteVertexArrays(vertexArray);
    }
}
