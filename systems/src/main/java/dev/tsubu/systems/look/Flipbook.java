package dev.tsubu.systems.look;

import dev.tsubu.engine.setting.Range;
import dev.tsubu.engine.state.Stored;
import java.util.List;

/**
 * The frames of a textured sprite, and how a particle goes through them. Each region is cut into a grid of frames, in
 * reading order.
 *
 * @param rate frames a second, for {@link Play#LOOP}
 */
@Stored(value = "flipbook", form = Stored.Form.VALUE)
public record Flipbook(List<Region> regions, int columns, int lines, Play play, float rate) {
    public static final int MOST_FRAMES = 256;

    /** Which frame is shown. */
    @Stored("flipbook play")
    public enum Play {
        /** One for life, by chance. */
        RANDOM,
        /** All in turn, once. A frame that is larger than the first is drawn larger. */
        OVER_LIFE,
        /** All in turn, again and again, from one that is chosen by chance. */
        LOOP
    }

    public Flipbook {
        if (play == Play.LOOP && rate == 0) {
            throw new IllegalArgumentException("A flipbook that loops needs a rate, in frames a second");
        }
        regions = List.copyOf(regions);
        Range frames = new Range(1, MOST_FRAMES, "");
        frames.check("A flipbook's columns", columns);
        frames.check("A flipbook's lines", lines);
        frames.check("The number of a flipbook's frames", (double) regions.size() * columns * lines);
        new Range(0, 1e6, "1/s").check("A flipbook's rate", rate);
    }

    public static Flipbook of(Image image) {
        return of(new Region(image));
    }

    /** Gives each particle one of the regions, by chance. */
    public static Flipbook of(Region... regions) {
        return new Flipbook(List.of(regions), 1, 1, Play.RANDOM, 0);
    }

    /** Cuts each region into frames. */
    public Flipbook grid(int across, int down) {
        return new Flipbook(regions, across, down, play, rate);
    }

    public Flipbook overLife() {
        return new Flipbook(regions, columns, lines, Play.OVER_LIFE, 0);
    }

    public Flipbook looping(float framesPerSecond) {
        return new Flipbook(regions, columns, lines, Play.LOOP, framesPerSecond);
    }

    public int frames() {
        return regions.size() * columns * lines;
    }
}
