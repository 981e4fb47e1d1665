package dev.tsubu.render.paint;

import static java.util.Objects.requireNonNull;
import static org.lwjgl.opengl.GL33C.GL_R8;
import static org.lwjgl.opengl.GL33C.GL_RED;
import static org.lwjgl.opengl.GL33C.GL_TEXTURE_2D;
import static org.lwjgl.opengl.GL33C.GL_UNSIGNED_BYTE;
import static org.lwjgl.opengl.GL33C.glTexSubImage2D;
import static org.lwjgl.stb.STBTruetype.stbtt_FreeBitmap;
import static org.lwjgl.stb.STBTruetype.stbtt_GetCodepointBitmapSubpixel;
import static org.lwjgl.stb.STBTruetype.stbtt_GetCodepointHMetrics;
import static org.lwjgl.stb.STBTruetype.stbtt_InitFont;
import static org.lwjgl.stb.STBTruetype.stbtt_ScaleForMappingEmToPixels;

import dev.tsubu.render.gl.BorrowedState;
import dev.tsubu.render.gl.Texture;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.ByteBuffer;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.Map;
import org.lwjgl.stb.STBTTFontinfo;
import org.lwjgl.system.MemoryUtil;

/** The letters of the Inter typeface, each drawn into an atlas at the very size and offset that it is wanted at. */
final class Glyphs implements AutoCloseable {
    static final int ATLAS_SIZE = 2048;

    /** Places across a pixel at which a letter can start. With fewer, small text is unevenly spaced. */
    static final int OFFSETS = 3;

    private final Map<Painter.Weight, Face> faces = new EnumMap<>(Painter.Weight.class);
    private final Map<Key, Glyph> glyphs = new HashMap<>();
    private final Texture atlas = new Texture(GL_R8, ATLAS_SIZE, ATLAS_SIZE);
    private int shelfX;
    private int shelfY;
    private int shelfHeight;

    /** Its rectangle in the atlas, and that rectangle's corner from the pen on the baseline. */
    record Glyph(int x, int y, int width, int height, int left, int top) {}

    private record Key(int codePoint, int size, int offset, Painter.Weight weight) {}

    private record Face(STBTTFontinfo info, ByteBuffer file) {}

    Glyphs() {
        faces.put(Painter.Weight.REGULAR, load("Inter-Regular.otf"));
        faces.put(Painter.Weight.BOLD, load("Inter-SemiBold.otf"));
    }

    private static Face load(String name) {
        try (InputStream in =
                requireNonNull(Glyphs.class.getResourceAsStream("/com/formdev/flatlaf/fonts/inter/" + name), name)) {
            byte[] bytes = in.readAllBytes();
            Face face = new Face(
                    STBTTFontinfo.malloc(), MemoryUtil.memAlloc(bytes.length).put(0, bytes));
            if (!stbtt_InitFont(face.info, face.file)) {
                throw new IOException(name + " is not a font");
            }
            return face;
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    float advance(int codePoint, int size, Painter.Weight weight) {
        int[] advance = new int[1];
        stbtt_GetCodepointHMetrics(info(weight), codePoint, advance, null);
        return advance[0] * stbtt_ScaleForMappingEmToPixels(info(weight), size);
    }

    /** Returns a glyph. If the atlas is full it runs {@code beforeReuse}, and then starts the atlas afresh. */
    Glyph get(int codePoint, int size, int offset, Painter.Weight weight, Runnable beforeReuse) {
        Key key = new Key(codePoint, size, offset, weight);
        Glyph glyph = glyphs.get(key);
        if (glyph == null) {
            glyph = rasterise(key, beforeReuse);
            glyphs.put(key, glyph);
        }
        return glyph;
    }

    private Glyph rasterise(Key key, Runnable beforeReuse) {
        float scale = stbtt_ScaleForMappingEmToPixels(info(key.weight), key.size);
        int[] width = new int[1];
        int[] height = new int[1];
        int[] left = new int[1];
        int[] top = new int[1];
        ByteBuffer bitmap = stbtt_GetCodepointBitmapSubpixel(
                info(key.weight),
                scale,
                scale,
                (float) key.offset / OFFSETS,
                0,
                key.codePoint,
                width,
                height,
                left,
                top);
        if (shelfX + width[0] > ATLAS_SIZE) {
            shelfX = 0;
            shelfY += shelfHeight;
            shelfHeight = 0;
        }
        if (shelfY + height[0] > ATLAS_SIZE) {
            beforeReuse.run();
            glyphs.clear();
            shelfX = 0;
            shelfY = 0;
        }
        Glyph glyph = new Glyph(shelfX, shelfY, width[0], height[0], left[0], top[0]);
        shelfX += glyph.width;
        shelfHeight = Math.max(shelfHeight, glyph.height);
        if (bitmap != null) {
            try (BorrowedState state = new BorrowedState()) {
                bind();
                glTexSubImage2D(
                        GL_TEXTURE_2D,
                        0,
                        glyph.x,
                        glyph.y,
                        glyph.width,
                        glyph.height,
                        GL_RED,
                        GL_UNSIGNED_BYTE,
                        bitmap);
            }
            stbtt_FreeBitmap(bitmap);
        }
        return glyph;
    }

    void bind() {
        atlas.bind();
    }

    private STBTTFontinfo info(Painter.Weight weight) {
        return requireNonNull(faces.get(weight)).info;
    }

    @Override
    public void close() {
        atlas.close();
        for (Face face : faces.values()) {
            face.info.free();
            MemoryUtil.memFree(face.file);
        }
    }
}
