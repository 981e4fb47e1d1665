package dev.tsubu.render;

import dev.tsubu.engine.setting.Range;
import dev.tsubu.systems.look.Image;
import dev.tsubu.systems.look.ImageDecoder;
import java.nio.ByteBuffer;
import org.lwjgl.BufferUtils;
import org.lwjgl.stb.STBImage;

/** Decodes picture files with stb, which needs no OpenGL context. It is public only because it is a service. */
public final class StbDecoder implements ImageDecoder {
    @Override
    public Image.Painted decode(Image.Encoded encoded) {
        ByteBuffer file = BufferUtils.createByteBuffer(encoded.bytes().remaining() + 1)
                .put(encoded.bytes())
                .flip();
        int[] width = new int[1];
        int[] height = new int[1];
        STBImage.stbi_info_from_memory(file, width, height, new int[1]);
        new Range(0, Image.LONGEST_SIDE, "pixels")
                .check("The longer side of the image " + encoded.name(), Math.max(width[0], height[0]));
        ByteBuffer bytes = STBImage.stbi_load_from_memory(file, width, height, new int[1], 4);
        if (bytes == null) {
            throw new IllegalArgumentException(
                    "The image " + encoded.name() + " cannot be read: " + STBImage.stbi_failure_reason());
        }
        try {
            return new Image.Painted(width[0], height[0], bytes.asIntBuffer());
        } finally {
            STBImage.stbi_image_free(bytes);
        }
    }
}
