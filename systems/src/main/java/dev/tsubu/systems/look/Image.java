package dev.tsubu.systems.look;

import dev.tsubu.engine.setting.Range;
import dev.tsubu.engine.state.Stored;
import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.nio.IntBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ServiceLoader;
import java.util.function.BiFunction;

/** The picture of a sprite, or what a grid is filled from. It is immutable, and the renderer keeps one texture for however many groups show it. */
@Stored("image")
public sealed interface Image {
    /** The most pixels along a side. */
    int LONGEST_SIDE = 8192;

    /** The most bytes in a file. */
    int LARGEST_FILE = 64 << 20;

    /** Reads a PNG, JPEG, TGA, BMP or GIF file. It is decoded when it is first drawn. */
    static Image read(Path file) throws IOException {
        try (InputStream in = Files.newInputStream(file)) {
            return new Encoded(file.toString(), in.readNBytes(LARGEST_FILE + 1));
        }
    }

    /** Makes one from a function of the place, where x and y run from 0 to 1 from the top left. */
    static Image paint(int width, int height, BiFunction<Float, Float, Color> color) {
        return new Painted(width, height, color);
    }

    /** Returns its pixels. A file's come from the {@link ImageDecoder} that is on the class path, anew at each call. */
    Painted decoded();

    /** The contents of a picture file, from anywhere. */
    @Stored(value = "image file", form = Stored.Form.VALUE)
    final class Encoded implements Image {
        @Stored(value = "name", hashed = false)
        private final String name;

        @Stored("bytes")
        private final byte[] bytes;

        /** Takes a name for messages, and a copy of the bytes. */
        public Encoded(String name, byte[] bytes) {
            if (bytes.length > LARGEST_FILE) {
                throw new IllegalArgumentException("The image " + name + " is over " + (LARGEST_FILE >> 20) + " MB");
            }
            this.name = name;
            this.bytes = bytes.clone();
        }

        public String name() {
            return name;
        }

        public ByteBuffer bytes() {
            return ByteBuffer.wrap(bytes).asReadOnlyBuffer();
        }

        @Override
        public Painted decoded() {
            return ServiceLoader.load(ImageDecoder.class, Image.class.getClassLoader())
                    .findFirst()
                    .orElseThrow(() -> new IllegalStateException("Nothing here can decode the image " + name
                            + "; put render-gl on the class path, or give its pixels to Image.Painted"))
                    .decode(this);
        }
    }

    /** Pixels that a program made. */
    @Stored(value = "painted image", form = Stored.Form.VALUE)
    final class Painted implements Image {
        @Stored("width")
        private final int width;

        @Stored("pixels")
        private final int[] pixels;

        /** Copies pixels that are laid out as {@link #pixels()} gives them. */
        public Painted(int width, int height, IntBuffer pixels) {
            this(width, height);
            if (pixels.remaining() != this.pixels.length) {
                throw new IllegalArgumentException("An image of " + width + "x" + height + " has " + this.pixels.length
                        + " pixels but was given " + pixels.remaining());
            }
            pixels.get(pixels.position(), this.pixels);
        }

        private Painted(int width, int height) {
            Range side = new Range(1, LONGEST_SIDE, "pixels");
            this.width = (int) side.check("An image's width", width);
            pixels = new int[width * (int) side.check("An image's height", height)];
        }

        private Painted(int width, int height, BiFunction<Float, Float, Color> color) {
            this(width, height);
            for (int i = 0; i < pixels.length; i++) {
                int line = i / width;
                pixels[i] = color.apply((i % width + 0.5f) / width, (line + 0.5f) / height)
                        .packed();
            }
        }

        public int width() {
            return width;
        }

        public int height() {
            return pixels.length / width;
        }

        @Override
        public Painted decoded() {
            return this;
        }

        /** Returns a pixel's luma by Rec. 709, times its opacity, from 0 to 1. */
        public static double brightness(int pixel) {
            return (0.2126 * part(pixel, 0) + 0.7152 * part(pixel, 1) + 0.0722 * part(pixel, 2)) * part(pixel, 3);
        }

        /** Returns a pixel's red, green, blue or opacity, by their numbers, from 0 to 1. */
        public static double part(int pixel, int number) {
            return ((pixel >>> (8 * number)) & 0xff) / 255.0;
        }

        /** Top line first, each as {@link Color#packed()} gives it. */
        public IntBuffer pixels() {
            return IntBuffer.wrap(pixels).asReadOnlyBuffer();
        }
    }
}
