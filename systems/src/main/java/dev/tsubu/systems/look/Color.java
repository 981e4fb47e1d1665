package dev.tsubu.systems.look;

import dev.tsubu.engine.setting.Range;
import dev.tsubu.engine.state.Stored;
import java.util.HexFormat;

/** A colour in sRGB, with each part from 0 to 1 and the alpha not multiplied in. */
@Stored(value = "color", form = Stored.Form.VALUE)
public record Color(float red, float green, float blue, float alpha) {
    private static final Range PART = new Range(0, 1, "");

    public static final Color WHITE = rgb(0xffffff);
    public static final Color BLACK = rgb(0x000000);

    public Color {
        PART.check("A colour's red", red);
        PART.check("A colour's green", green);
        PART.check("A colour's blue", blue);
        PART.check("A colour's alpha", alpha);
    }

    /** Makes an opaque colour from 0xRRGGBB. */
    public static Color rgb(int hex) {
        return new Color((hex >> 16 & 0xff) / 255f, (hex >> 8 & 0xff) / 255f, (hex & 0xff) / 255f, 1);
    }

    public Color withAlpha(float opacity) {
        return new Color(red, green, blue, opacity);
    }

    /** Writes it as {@code #rrggbbaa}. */
    public String hex() {
        return "#" + HexFormat.of().toHexDigits(Integer.reverseBytes(packed()));
    }

    /** Packs it with red in the lowest byte and alpha in the highest. */
    public int packed() {
        return Math.round(red * 255)
                | Math.round(green * 255) << 8
                | Math.round(blue * 255) << 16
                | Math.round(alpha * 255) << 24;
    }
}
