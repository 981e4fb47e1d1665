package dev.tsubu.systems.look;

import dev.tsubu.engine.setting.Range;
import dev.tsubu.engine.state.Stored;
import java.util.stream.IntStream;

/**
 * A rectangle of an image, as an atlas gives it: in pixels from the top left.
 *
 * @param width 0 for all that there is to the right
 * @param height 0 for all that there is below
 */
@Stored(value = "region", form = Stored.Form.VALUE)
public record Region(Image image, int x, int y, int width, int height) {
    public Region {
        IntStream.of(x, y, width, height)
                .forEach(value -> new Range(0, Image.LONGEST_SIDE, "pixels").check("A region's place or size", value));
    }

    /** Takes the whole image. */
    public Region(Image image) {
        this(image, 0, 0, 0, 0);
    }
}
