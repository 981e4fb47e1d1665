package dev.tsubu.systems.look;

import dev.tsubu.engine.setting.Range;

/**
 * A rectangle of an image, as an atlas gives it: in pixels from the top left.
 *
 * @param width 0 for all that there is to the right
 * @param height 0 for all that there is below
 */
public record Region(Image image, int x, int y, int width, int height) {
    public Region {
        String of = " of a region of " + (image instanceof Image.Encoded file ? file.name() : "an image")
                + ", which is " + image.width() + "x" + image.height() + ",";
        new Range(0, image.width() - 1, "").check("The x" + of, x);
        new Range(0, image.height() - 1, "").check("The y" + of, y);
        width = width == 0 ? image.width() - x : width;
        height = height == 0 ? image.height() - y : height;
        new Range(1, image.width() - x, "").check("The width" + of, width);
        new Range(1, image.height() - y, "").check("The height" + of, height);
    }

    /** Takes the whole image. */
    public Region(Image image) {
        this(image, 0, 0, 0, 0);
    }
}
