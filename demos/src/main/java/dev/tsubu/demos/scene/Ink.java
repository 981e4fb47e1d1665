package dev.tsubu.demos.scene;

import dev.tsubu.systems.look.Color;
import dev.tsubu.systems.look.Sketch;
import java.util.List;

/** The colours that all scenes share. */
public final class Ink {
    public static final Color BACKGROUND = Color.rgb(0x0b0e14);
    public static final Color FAINT = Color.rgb(0x1c2330);
    public static final Color LINE = Color.rgb(0x3a465c);
    public static final Color MUTED = Color.rgb(0x8b98ad);
    public static final Color TEXT = Color.rgb(0xe3e9f2);
    public static final Color AMBER = Color.rgb(0xffb454);
    public static final Color CORAL = Color.rgb(0xff6f6b);
    public static final Color MINT = Color.rgb(0x5fdcaa);
    public static final Color SKY = Color.rgb(0x5ab8ff);
    public static final Color VIOLET = Color.rgb(0xb392ff);

    private static final List<Color> SERIES = List.of(CORAL, AMBER, MINT, SKY, VIOLET);

    private Ink() {}

    /** Returns the accent colours in turn. */
    public static Color series(int number) {
        return SERIES.get(number % SERIES.size());
    }

    /** Draws the floor and walls of a bin that stands at the origin. */
    public static void bin(Sketch sketch, float width, float height) {
        sketch.line(-width / 2, 0, width / 2, 0, 2, LINE);
        sketch.line(-width / 2, 0, -width / 2, height, 2, LINE);
        sketch.line(width / 2, 0, width / 2, height, 2, LINE);
    }

    /** Draws level ground at y = 0, hatched beneath. */
    public static void ground(Sketch sketch, float left, float right, float hatch) {
        for (int i = 1; left + i * hatch <= right; i++) {
            sketch.line(left + i * hatch, 0, left + (i - 1) * hatch, -hatch, 1, FAINT);
        }
        sketch.line(left, 0, right, 0, 2, LINE);
    }
}
