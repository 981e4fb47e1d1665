package dev.tsubu.systems.look;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.awt.image.BufferedImage;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;
import java.util.HexFormat;
import java.util.List;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class ImageTest {
    private static final Image SHEET = Image.paint(8, 4, (x, y) -> Color.WHITE);

    private static byte[] encode(String format, int width, int height) throws IOException {
        ByteArrayOutputStream file = new ByteArrayOutputStream();
        ImageIO.write(new BufferedImage(width, height, BufferedImage.TYPE_INT_RGB), format, file);
        return file.toByteArray();
    }

    @ParameterizedTest
    @ValueSource(strings = {"png", "jpeg", "gif", "bmp"})
    void aFileGivesItsSizeOrIsRefusedAtOnce(String format) throws IOException {
        byte[] file = encode(format, 300, 7);
        Image image = new Image.Encoded("a", file);
        assertThat(List.of(image.width(), image.height())).containsExactly(300, 7);
        assertThatThrownBy(() -> new Image.Encoded("a", Arrays.copyOf(file, 9)))
                .hasMessage("The image a cannot be read: it is cut short");
        assertThatThrownBy(() -> new Image.Encoded("a", encode(format, 8193, 1)))
                .hasMessage("The width of the image a is 8193 but must be from 1 to 8192 pixels");
    }

    @ParameterizedTest
    @CsvSource({
        "TGA, 00000a0000000000000000002c0107002008",
        "top-down BMP, 424d000000000000000036000000280000002c010000f9ffffff",
        "oldest BMP, 424d00000000000000001a0000000c0000002c010700",
        "Apple PNG, 89504e470d0a1a0a000000044367424950002002000000000000000d494844520000012c00000007",
        "padded JPEG with a thumbnail, ffd8ffe1000bffc000110800010001ffffc20011080007012c"
    })
    void aRarerHeaderGivesItsSize(String kind, String header) {
        Image image = new Image.Encoded(kind, HexFormat.of().parseHex(header));
        assertThat(List.of(image.width(), image.height())).containsExactly(300, 7);
    }

    @Test
    void anotherKindOfFileIsRefused() {
        assertThatThrownBy(() -> new Image.Encoded("a.png", "<html>".getBytes(StandardCharsets.UTF_8)))
                .hasMessageContaining("a.png cannot be read: it is not a PNG");
    }

    @Test
    void aRegionAndItsFramesMustFit() {
        assertThat(new Region(SHEET, 2, 1, 0, 0)).isEqualTo(new Region(SHEET, 2, 1, 6, 3));
        assertThatThrownBy(() -> new Region(SHEET, 2, 0, 7, 0))
                .hasMessage("The width of a region of an image, which is 8x4, is 7 but must be from 1 to 6");
        assertThatThrownBy(() -> new Region(SHEET, 0, 4, 0, 0)).hasMessageContaining("is 4 but must be from 0 to 3");
        assertThatThrownBy(() -> Flipbook.of(SHEET).grid(2, 5)).hasMessageContaining("cannot be cut into 2x5 frames");
        assertThatThrownBy(() -> Flipbook.of(SHEET).looping(0)).hasMessageContaining("needs a rate");
    }
}
