package dev.tsubu.render;

import static org.lwjgl.opengl.GL33C.GL_ARRAY_BUFFER;
import static org.lwjgl.opengl.GL33C.GL_ELEMENT_ARRAY_BUFFER;
import static org.lwjgl.opengl.GL33C.GL_FLOAT;
import static org.lwjgl.opengl.GL33C.GL_MAP_INVALIDATE_BUFFER_BIT;
import static org.lwjgl.opengl.GL33C.GL_MAP_WRITE_BIT;
import static org.lwjgl.opengl.GL33C.GL_STREAM_DRAW;
import static org.lwjgl.opengl.GL33C.GL_TRIANGLE_STRIP;
import static org.lwjgl.opengl.GL33C.GL_UNSIGNED_INT;
import static org.lwjgl.opengl.GL33C.glBindBuffer;
import static org.lwjgl.opengl.GL33C.glBindVertexArray;
import static org.lwjgl.opengl.GL33C.glBufferData;
import static org.lwjgl.opengl.GL33C.glDeleteBuffers;
import static org.lwjgl.opengl.GL33C.glDeleteVertexArrays;
import static org.lwjgl.opengl.GL33C.glDisableVertexAttribArray;
import static org.lwjgl.opengl.GL33C.glDrawArraysInstanced;
import static org.lwjgl.opengl.GL33C.glDrawElements;
import static org.lwjgl.opengl.GL33C.glEnableVertexAttribArray;
import static org.lwjgl.opengl.GL33C.glGenBuffers;
import static org.lwjgl.opengl.GL33C.glGenVertexArrays;
import static org.lwjgl.opengl.GL33C.glMapBufferRange;
import static org.lwjgl.opengl.GL33C.glUnmapBuffer;
import static org.lwjgl.opengl.GL33C.glVertexAttribDivisor;
import static org.lwjgl.opengl.GL33C.glVertexAttribIPointer;
import static org.lwjgl.opengl.GL33C.glVertexAttribPointer;

import dev.tsubu.engine.Group;
import dev.tsubu.engine.column.Column;
import dev.tsubu.engine.column.FloatColumn;
import dev.tsubu.engine.column.IntColumn;
import dev.tsubu.engine.column.VectorColumn;
import dev.tsubu.render.gl.Shader;
import dev.tsubu.systems.force.Facing;
import dev.tsubu.systems.life.Life;
import dev.tsubu.systems.look.Tint;
import dev.tsubu.systems.motion.Radius;
import java.nio.ByteBuffer;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** Hands a group's columns to OpenGL as they are, one instance attribute each. */
final class Instances implements AutoCloseable {
    /** The most rows in a draw call, which bounds the buffer whatever the group's size. */
    private static final int BATCH = 1 << 18;

    /** The shader's name for each column that it can read. */
    private static final Map<String, Column> COLUMNS = new LinkedHashMap<>();

    static {
        for (int axis = 0; axis < 3; axis++) {
            String letter = "XYZ".substring(axis, axis + 1);
            COLUMNS.put("position" + letter, VectorColumn.POSITION.axis(axis));
            COLUMNS.put("previous" + letter, VectorColumn.PREVIOUS_POSITION.axis(axis));
            COLUMNS.put("velocity" + letter, VectorColumn.VELOCITY.axis(axis));
            COLUMNS.put("normal" + letter, Facing.NORMAL.axis(axis));
        }
        COLUMNS.putAll(Map.of(
                "age", Life.AGE, "span", Life.SPAN, "radius", Radius.METRES, "tint", Tint.COLOR, "id", Group.ID_LOW));
    }

    private final int vertexArray = glGenVertexArrays();
    private final int buffer = glGenBuffers();
    private final int indices = glGenBuffers();

    /** Draws a triangle strip of so many vertices for each row. */
    void drawStrips(Group group, Shader shader, int vertices) {
        for (long from = 0; from < group.count(); from += BATCH) {
            int rows = (int) Math.min(BATCH, group.count() - from);
            draw(group, shader, (int) from, rows, 1, () -> glDrawArraysInstanced(GL_TRIANGLE_STRIP, 0, vertices, rows));
        }
    }

    /** Draws triangles or lines whose vertices are rows. */
    void drawMesh(Group group, Shader shader, int primitive, int[] rows) {
        draw(group, shader, 0, group.count(), 0, () -> {
            glBindBuffer(GL_ELEMENT_ARRAY_BUFFER, indices);
            glBufferData(GL_ELEMENT_ARRAY_BUFFER, rows, GL_STREAM_DRAW);
            glDrawElements(primitive, rows.length, GL_UNSIGNED_INT, 0);
        });
    }

    /** Uploads the columns that the shader uses, to advance with each vertex (divisor 0) or instance (1). */
    private void draw(Group group, Shader shader, int from, int rows, int divisor, Runnable call) {
        List<Map.Entry<String, Column>> used = COLUMNS.entrySet().stream()
                .filter(entry -> shader.attribute(entry.getKey()) >= 0)
                .toList();
        glBindVertexArray(vertexArray);
        glBindBuffer(GL_ARRAY_BUFFER, buffer);
        int stride = rows * Float.BYTES;
        int size = Math.multiplyExact(used.size(), stride);
        glBufferData(GL_ARRAY_BUFFER, size, GL_STREAM_DRAW);
        ByteBuffer mapped = glMapBufferRange(GL_ARRAY_BUFFER, 0, size, GL_MAP_WRITE_BIT | GL_MAP_INVALIDATE_BUFFER_BIT);
        if (mapped == null) {
            throw new IllegalStateException("OpenGL has no memory for the particles of " + group);
        }
        for (int i = 0; i < used.size(); i++) {
            int location = shader.attribute(used.get(i).getKey());
            int offset = i * stride;
            mapped.position(offset);
            if (used.get(i).getValue() instanceof IntColumn ints) {
                mapped.asIntBuffer().put(group.ints(ints), from, rows);
                glVertexAttribIPointer(location, 1, GL_UNSIGNED_INT, 0, offset);
            } else {
                mapped.asFloatBuffer()
                        .put(group.floats((FloatColumn) used.get(i).getValue()), from, rows);
                glVertexAttribPointer(location, 1, GL_FLOAT, false, 0, offset);
            }
            glVertexAttribDivisor(location, divisor);
            glEnableVertexAttribArray(location);
        }
        glUnmapBuffer(GL_ARRAY_BUFFER);
        call.run();
        used.forEach(entry -> glDisableVertexAttribArray(shader.attribute(entry.getKey())));
    }

    @Override
    public void close() {
        glDeleteBuffers(buffer);
        glDeleteBuffers(indices);
        glDeleteVertexArrays(vertexArray);
    }
}
