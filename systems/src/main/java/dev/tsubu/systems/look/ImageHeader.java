package dev.tsubu.systems.look;

import static java.lang.Short.toUnsignedInt;

import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.charset.StandardCharsets;
import java.util.Set;

/** The size that a picture file declares. The decoder is the renderer's, and ImageIO would start AWT. */
record ImageHeader(int width, int height) {
    private static final short JPEG_START = (short) 0xffd8;

    /** Indexed, true colour and grey, each plain or in runs. A TGA has no signature to be known by. */
    private static final Set<Integer> TGA_TYPES = Set.of(1, 2, 3, 9, 10, 11);

    static ImageHeader of(String name, byte[] bytes) {
        ByteBuffer big = ByteBuffer.wrap(bytes);
        ByteBuffer little = ByteBuffer.wrap(bytes).order(ByteOrder.LITTLE_ENDIAN);
        String start = new String(bytes, 0, Math.min(16, bytes.length), StandardCharsets.ISO_8859_1);
        try {
            if (start.startsWith("PNG", 1)) {
                int at = start.endsWith("CgBI") ? 32 : 16; // Apple's tools put a chunk of their own first
                return new ImageHeader(big.getInt(at), big.getInt(at + 4));
            } else if (big.getShort(0) == JPEG_START) {
                return ofJpeg(big);
            } else if (start.startsWith("GIF8")) {
                return ofShorts(little, 6, 8);
            } else if (start.startsWith("BM")) {
                // The oldest header has 12 bytes. In the others a negative height puts the top line first.
                return little.getInt(14) == 12
                        ? ofShorts(little, 18, 20)
                        : new ImageHeader(little.getInt(18), Math.abs(little.getInt(22)));
            } else if ((bytes[1] == 0 || bytes[1] == 1) && TGA_TYPES.contains((int) bytes[2])) {
                return ofShorts(little, 12, 14);
            }
        } catch (IndexOutOfBoundsException e) {
            throw new IllegalArgumentException("The image " + name + " cannot be read: it is cut short", e);
        }
        throw new IllegalArgumentException(
                "The image " + name + " cannot be read: it is not a PNG, JPEG, TGA, BMP or GIF");
    }

    /** Passes whole segments, since one may hold a thumbnail, up to the start of a baseline or progressive frame. */
    private static ImageHeader ofJpeg(ByteBuffer file) {
        int at = 2;
        while (true) {
            int marker = toUnsignedInt(file.getShort(at));
            if (marker >= 0xffc0 && marker <= 0xffc2) {
                return ofShorts(file, at + 7, at + 5);
            }
            boolean padding = marker < 0xff00 || marker == 0xffff;
            at += padding ? 1 : 2 + toUnsignedInt(file.getShort(at + 2));
        }
    }

    private static ImageHeader ofShorts(ByteBuffer file, int widthAt, int heightAt) {
        return new ImageHeader(toUnsignedInt(file.getShort(widthAt)), toUnsignedInt(file.getShort(heightAt)));
    }
}
