package dev.tsubu.render.paint;

import static org.lwjgl.opengl.GL33C.GL_ARRAY_BUFFER;
import static org.lwjgl.opengl.GL33C.GL_FLOAT;
import static org.lwjgl.opengl.GL33C.GL_STREAM_DRAW;
import static org.lwjgl.opengl.GL33C.GL_TRIANGLES;
import static org.lwjgl.opengl.GL33C.glBindBuffer;
import static org.lwjgl.opengl.GL33C.glBindVertexArray;
import static org.lwjgl.opengl.GL33C.glBufferData;
import static org.lwjgl.opengl.GL33C.glDeleteBuffers;
import static org.lwjgl.opengl.GL33C.glDeleteVertexArrays;
import static org.lwjgl.opengl.GL33C.glDrawArrays;
import static org.lwjgl.opengl.GL33C.glEnableVertexAttribArray;
import static org.lwjgl.opengl.GL33C.glGenBuffers;
import static org.lwjgl.opengl.GL33C.glGenVertexArrays;
import static org.lwjgl.opengl.GL33C.glUniform2f;
import static org.lwjgl.opengl.GL33C.glVertexAttribPointer;

import dev.tsubu.render.gl.BorrowedState;
import dev.tsubu.render.gl.Shader;
import dev.tsubu.render.gl.Viewport;
import dev.tsubu.systems.look.Color;
import java.nio.FloatBuffer;
import java.util.List;
import org.joml.Vector3f;
import org.joml.Vector3fc;
import org.lwjgl.system.MemoryUtil;

/**
 * Draws antialiased boxes, lines and text, in pixels from the top left of the viewport. It collects them until
 * {@link #flush()}, which draws them in order and leaves OpenGL's state as it found it.
 */
public final class Painter implements AutoCloseable {
    /** How heavy text is. */
    public enum Weight {
        REGULAR,
        BOLD
    }

    private static final int LARGEST_TEXT = 512;

    /** Half the height of a capital, as a share of the text size. */
    private static final float HALF_CAPITAL = 0.364f;

    /** A corner radius that marks a glyph. */
    private static final float GLYPH = -1;

    // A vertex is its place (3), its place in the shape or the atlas (2), the shape (4) and the colour (4).
    private static final int[] ATTRIBUTES = {3, 2, 4, 4};
    private static final int FLOATS = 13;
    private static final int[] CORNERS = {-1, -1, 1, -1, 1, 1, -1, -1, 1, 1, -1, 1};

    private final Shader shader = new Shader("paint", List.of());
    private final int vertexArray = glGenVertexArrays();
    private final int buffer = glGenBuffers();
    private final FloatBuffer vertices = MemoryUtil.memAllocFloat(FLOATS * 6 * 4096);
    private final Glyphs glyphs;

    public Painter() {
        try (BorrowedState state = new BorrowedState()) {
            glyphs = new Glyphs();
            glBindVertexArray(vertexArray);
            glBindBuffer(GL_ARRAY_BUFFER, buffer);
            for (int i = 0, offset = 0; i < ATTRIBUTES.length; offset += ATTRIBUTES[i++]) {
                glEnableVertexAttribArray(i);
                glVertexAttribPointer(
                        i, ATTRIBUTES[i], GL_FLOAT, false, FLOATS * Float.BYTES, (long) offset * Float.BYTES);
            }
        }
    }

    /** Draws a box with round corners about a centre; a stroke of 0 fills it, and any other lies just inside it. */
    public void box(Vector3fc centre, float width, float height, float corner, float stroke, Color color) {
        float radius = Math.max(0, Math.min(corner, Math.min(width, height) / 2));
        makeRoom();
        for (int i = 0; i < CORNERS.length; i += 2) {
            float x = CORNERS[i] * (width / 2 + 1);
            float y = CORNERS[i + 1] * (height / 2 + 1);
            vertices.put(centre.x() + x)
                    .put(centre.y() + y)
                    .put(centre.z())
                    .put(x)
                    .put(y);
            finishVertex(width / 2, height / 2, radius, stroke, color);
        }
    }

    /** Draws a box from its top left corner. */
    public void box(float x, float y, float width, float height, float corner, float stroke, Color color) {
        box(new Vector3f(x + width / 2, y + height / 2, 0), width, height, corner, stroke, color);
    }

    public void line(Vector3fc from, Vector3fc to, float width, Color color) {
        float length = (float) Math.hypot(to.x() - from.x(), to.y() - from.y());
        float alongX = length > 0 ? (to.x() - from.x()) / length : 1;
        float alongY = length > 0 ? (to.y() - from.y()) / length : 0;
        float margin = width / 2 + 1;
        makeRoom();
        for (int i = 0; i < CORNERS.length; i += 2) {
            Vector3fc end = CORNERS[i] < 0 ? from : to;
            float out = CORNERS[i] * margin;
            float side = CORNERS[i + 1] * margin;
            vertices.put(end.x() + alongX * out - alongY * side)
                    .put(end.y() + alongY * out + alongX * side)
                    .put(end.z());
            vertices.put(CORNERS[i] * length / 2 + out).put(side);
            finishVertex((length + width) / 2, width / 2, width / 2, 0, color);
        }
    }

    /** Fills a triangle, with hard edges, so that those which meet leave no seam. */
    public void triangle(Vector3fc a, Vector3fc b, Vector3fc c, Color color) {
        makeRoom();
        for (Vector3fc corner : List.of(a, b, c)) {
            vertices.put(corner.x()).put(corner.y()).put(corner.z()).put(0).put(0);
            finishVertex(2, 2, 0, 0, color);
        }
    }

    /** Draws text from {@code x}, with the middle of its capitals at {@code y}. */
    public void text(String text, float x, float y, float size, Weight weight, Color color) {
        int pixels = whole(size);
        int baseline = Math.round(y + pixels * HALF_CAPITAL);
        float pen = x;
        for (int codePoint : text.codePoints().toArray()) {
            int place = Math.round(pen * Glyphs.OFFSETS);
            Glyphs.Glyph glyph =
                    glyphs.get(codePoint, pixels, Math.floorMod(place, Glyphs.OFFSETS), weight, this::flush);
            makeRoom();
            for (int i = 0; i < CORNERS.length; i += 2) {
                int right = CORNERS[i] < 0 ? 0 : glyph.width();
                int down = CORNERS[i + 1] < 0 ? 0 : glyph.height();
                vertices.put((float) (Math.floorDiv(place, Glyphs.OFFSETS) + glyph.left() + right))
                        .put((float) (baseline + glyph.top() + down))
                        .put(-1);
                vertices.put((float) (glyph.x() + right)).put((float) (glyph.y() + down));
                finishVertex(0, 0, GLYPH, 0, color);
            }
            pen += glyphs.advance(codePoint, pixels, weight);
        }
    }

    public float textWidth(String text, float size, Weight weight) {
        return (float) text.codePoints()
                .mapToDouble(codePoint -> glyphs.advance(codePoint, whole(size), weight))
                .sum();
    }

    public void flush() {
        if (vertices.position() == 0) {
            return;
        }
        Viewport viewport = Viewport.current();
        try (BorrowedState state = new BorrowedState()) {

            shader.use();
            glUniform2f(shader.uniform("halfViewport"), viewport.width() / 2f, viewport.height() / 2f);
            glyphs.bind();
            glBindVertexArray(vertexArray);
            glBindBuffer(GL_ARRAY_BUFFER, buffer);
            glBufferData(GL_ARRAY_BUFFER, vertices.flip(), GL_STREAM_DRAW);
            glDrawArrays(GL_TRIANGLES, 0, vertices.limit() / FLOATS);
            vertices.clear();
        }
    }

    private static int whole(float size) {
        return Math.max(1, Math.min(LARGEST_TEXT, Math.round(size)));
    }

    private void makeRoom() {
        if (vertices.remaining() < FLOATS * CORNERS.length / 2) {
            flush();
        }
    }

    private void finishVertex(float halfWidth, float halfHeight, float corner, float stroke, Color color) {
        vertices.put(halfWidth).put(halfHeight).put(corner).put(stroke);
        vertices.put(color.red()).put(color.green()).put(color.blue()).put(color.alpha());
    }

    @Override
    public void close() {
        shader.close();
        glyphs.close();
        glDeleteBuffers(buffer);
        glDeleteVertexArrays(vertexArray);
        MemoryUtil.memFree(vertices);
    }
}
