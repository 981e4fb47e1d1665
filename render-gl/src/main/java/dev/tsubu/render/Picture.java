package dev.tsubu.render;

import static org.lwjgl.opengl.GL33C.GL_PACK_ALIGNMENT;
import static org.lwjgl.opengl.GL33C.GL_RGB;
import static org.lwjgl.opengl.GL33C.GL_UNSIGNED_BYTE;
import static org.lwjgl.opengl.GL33C.glGetInteger;
import static org.lwjgl.opengl.GL33C.glPixelStorei;
import static org.lwjgl.opengl.GL33C.glReadPixels;

import dev.tsubu.render.gl.Viewport;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.ByteBuffer;
import org.lwjgl.stb.STBIWriteCallback;
import org.lwjgl.stb.STBImageWrite;
import org.lwjgl.system.MemoryUtil;

/** Pixels that were read back from OpenGL. */
public final class Picture {
    private static final int CHANNELS = 3;

    private final int width;
    private final int height;
    private final byte[] rgb;

    private Picture(int width, int height, byte[] rgb) {
        this.width = width;
        this.height = height;
        this.rgb = rgb;
    }

    /** Reads the current viewport of the bound framebuffer. */
    public static Picture capture() {
        Viewport viewport = Viewport.current();
        int line = viewport.width() * CHANNELS;
        byte[] rgb = new byte[Math.multiplyExact(line, viewport.height())];
        ByteBuffer pixels = MemoryUtil.memAlloc(rgb.length);
        int alignment = glGetInteger(GL_PACK_ALIGNMENT);
        glPixelStorei(GL_PACK_ALIGNMENT, 1);
        glReadPixels(viewport.x(), viewport.y(), viewport.width(), viewport.height(), GL_RGB, GL_UNSIGNED_BYTE, pixels);
        glPixelStorei(GL_PACK_ALIGNMENT, alignment);
        for (int y = 0; y < viewport.height(); y++) {
            pixels.get(y * line, rgb, (viewport.height() - 1 - y) * line, line);
        }
        MemoryUtil.memFree(pixels);
        return new Picture(viewport.width(), viewport.height(), rgb);
    }

    public int width() {
        return width;
    }

    public int height() {
        return height;
    }

    /** Returns 0xRRGGBB, counting from the top left. */
    public int pixel(int x, int y) {
        int at = (y * width + x) * CHANNELS;
        return (rgb[at] & 0xff) << 16 | (rgb[at + 1] & 0xff) << 8 | (rgb[at + 2] & 0xff);
    }

    /** Writes three bytes a pixel, top line first. */
    public void writeRaw(OutputStream out) throws IOException {
        out.write(rgb);
    }

    /** Encodes it through stb, since ImageIO starts AWT, which cannot share a macOS process with GLFW. */
    public byte[] toPng() {
        ByteArrayOutputStream png = new ByteArrayOutputStream();
        ByteBuffer pixels = MemoryUtil.memAlloc(rgb.length).put(0, rgb);
        try (STBIWriteCallback sink = STBIWriteCallback.create((context, data, size) -> {
            byte[] bytes = new byte[size];
            STBIWriteCallback.getData(data, size).get(bytes);
            png.writeBytes(bytes);
        })) {
            if (!STBImageWrite.stbi_write_png_to_func(sink, MemoryUtil.NULL, width, height, CHANNELS, pixels, 0)) {
                throw new IllegalStateException("There is no memory to encode a PNG of " + width + "x" + height);
            }
        } finally {
            MemoryUtil.memFree(pixels);
        }
        return png.toByteArray();
    }
}
