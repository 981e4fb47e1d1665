package dev.tsubu.render;

import static org.lwjgl.opengl.GL33C.GL_LINEAR_MIPMAP_NEAREST;
import static org.lwjgl.opengl.GL33C.GL_RGBA;
import static org.lwjgl.opengl.GL33C.GL_RGBA8;
import static org.lwjgl.opengl.GL33C.GL_TEXTURE_2D_ARRAY;
import static org.lwjgl.opengl.GL33C.GL_UNSIGNED_BYTE;
import static org.lwjgl.opengl.GL33C.glBindTexture;
import static org.lwjgl.opengl.GL33C.glDeleteTextures;
import static org.lwjgl.opengl.GL33C.glGenTextures;
import static org.lwjgl.opengl.GL33C.glGenerateMipmap;
import static org.lwjgl.opengl.GL33C.glTexImage3D;
import static org.lwjgl.opengl.GL33C.glTexSubImage3D;

import dev.tsubu.engine.setting.Range;
import dev.tsubu.render.gl.Texture;
import dev.tsubu.systems.look.Image;
import dev.tsubu.systems.look.Region;
import java.nio.IntBuffer;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.joml.Vector2f;
import org.joml.Vector2i;
import org.joml.Vector2ic;
import org.lwjgl.system.MemoryUtil;

/**
 * A flipbook as an array texture. Each frame has a layer to itself, so no neighbour bleeds into it at any distance, and
 * has its alpha multiplied in, so its edges have no dark fringe.
 */
final class Frames implements AutoCloseable {
    private static final long MOST_PIXELS = (long) Image.LONGEST_SIDE * Image.LONGEST_SIDE;

    /** What a texture is made from. */
    record Source(List<Region> regions, int columns, int lines, boolean premultiplied) {}

    /** The width and height of each frame, in pixels. */
    final List<Vector2ic> sizes;

    // Of a layer.
    final int width;
    final int height;

    /** How far from its centre any frame shows anything: 1 for a disc that fills it, and √2 if the corners do. */
    float reach;

    private final int name;

    private record Pixels(int width, IntBuffer values) {
        int height() {
            return values.capacity() / width;
        }
    }

    private record Frame(Pixels pixels, int x, int y, int width, int height) {}

    Frames(Source source) {
        Map<Image, Pixels> decoded = new HashMap<>();
        List<Frame> frames = source.regions.stream()
                .flatMap(region -> cut(region, decoded.computeIfAbsent(region.image(), Frames::decode), source))
                .toList();
        sizes = frames.stream()
                .<Vector2ic>map(frame -> new Vector2i(frame.width, frame.height))
                .toList();
        width = frames.stream().mapToInt(Frame::width).max().orElseThrow();
        height = frames.stream().mapToInt(Frame::height).max().orElseThrow();
        new Range(1, (double) MOST_PIXELS, "")
                .check("The number of pixels in a flipbook", (double) width * height * frames.size());
        name = glGenTextures();
        bind();
        glTexImage3D(
                GL_TEXTURE_2D_ARRAY,
                0,
                GL_RGBA8,
                width,
                height,
                frames.size(),
                0,
                GL_RGBA,
                GL_UNSIGNED_BYTE,
                MemoryUtil.NULL);
        int[] texels = new int[width * height];
        for (int layer = 0; layer < frames.size(); layer++) {
            Frame frame = frames.get(layer);
            Arrays.setAll(texels, i -> {
                int x = frame.x + i % width * frame.width / width;
                int y = frame.y + i / width * frame.height / height;
                int color = frame.pixels.values.get(y * frame.pixels.width + x);
                return source.premultiplied ? color : premultiply(color);
            });
            reach = Math.max(reach, reachOf(texels));
            glTexSubImage3D(GL_TEXTURE_2D_ARRAY, 0, 0, 0, layer, width, height, 1, GL_RGBA, GL_UNSIGNED_BYTE, texels);
        }
        glGenerateMipmap(GL_TEXTURE_2D_ARRAY);
        Texture.setSampling(GL_TEXTURE_2D_ARRAY, GL_LINEAR_MIPMAP_NEAREST);
    }

    private static Stream<Frame> cut(Region region, Pixels pixels, Source source) {
        int width = region.width() > 0 ? region.width() : pixels.width - region.x();
        int height = region.height() > 0 ? region.height() : pixels.height() - region.y();
        if (width < source.columns
                || height < source.lines
                || region.x() + width > pixels.width
                || region.y() + height > pixels.height()) {
            throw new IllegalArgumentException("A region of " + width + "x" + height + " at (" + region.x() + ", "
                    + region.y() + "), in " + source.columns + "x" + source.lines
                    + " frames, does not fit "
                    + (region.image() instanceof Image.Encoded file ? file.name() : "its image") + ", which is "
                    + pixels.width + "x" + pixels.height());
        }
        return IntStream.range(0, source.columns * source.lines)
                .mapToObj(cell -> new Frame(
                        pixels,
                        region.x() + cell % source.columns * width / source.columns,
                        region.y() + cell / source.columns * height / source.lines,
                        width / source.columns,
                        height / source.lines));
    }

    private static Pixels decode(Image image) {
        Image.Painted painted = image.decoded();
        return new Pixels(painted.width(), painted.pixels());
    }

    private float reachOf(int[] texels) {
        float furthest = 0;
        for (int i = 0; i < texels.length; i++) {
            int line = i / width;
            if (texels[i] != 0) {
                furthest = Math.max(
                        furthest,
                        Vector2f.length(
                                (Math.abs(2 * (i % width) + 1 - width) + 1f) / width,
                                (Math.abs(2 * line + 1 - height) + 1f) / height));
            }
        }
        return furthest;
    }

    private static int premultiply(int color) {
        int result = color & 0xff000000;
        for (int shift = 0; shift < 24; shift += 8) {
            result |= ((((color >> shift) & 0xff) * (color >>> 24) + 127) / 255) << shift;
        }
        return result;
    }

    void bind() {
        glBindTexture(GL_TEXTURE_2D_ARRAY, name);
    }

    @Override
    public void close() {
        glDeleteTextures(name);
    }
}
