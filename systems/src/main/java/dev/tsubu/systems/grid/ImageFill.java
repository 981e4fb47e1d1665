package dev.tsubu.systems.grid;

import dev.tsubu.engine.Cells;
import dev.tsubu.systems.look.Image;
import java.nio.IntBuffer;

/** Gives each cell the mean of the pixels that it covers, each weighted by how much of it is covered. */
final class ImageFill {
    private static final int PARTS = 4;

    private final IntBuffer pixels;
    private final int width;
    private final int height;
    private final Cells cells;

    private ImageFill(Image.Painted image, Cells cells) {
        pixels = image.pixels();
        width = image.width();
        height = image.height();
        this.cells = cells;
    }

    static void fill(Cells cells, Image image, float black, float white) {
        ImageFill source = new ImageFill(image.decoded(), cells);
        for (int channel = 0; channel < Math.min(PARTS, cells.channels()); channel++) {
            for (int y = 0; y < cells.count(1); y++) {
                for (int x = 0; x < cells.count(0); x++) {
                    double level = source.mean(x, cells.count(1) - 1 - y, channel);
                    for (int z = 0; z < cells.count(2); z++) {
                        cells.set(x, y, z, channel, (float) (black + level * (white - black)));
                    }
                }
            }
        }
    }

    /** Measures in units of which a cell and a pixel both have a whole number. */
    private double mean(int column, int line, int channel) {
        int across = cells.count(0);
        int down = cells.count(1);
        double sum = 0;
        for (int y = line * height / down; y * down < (line + 1) * height; y++) {
            for (int x = column * width / across; x * across < (column + 1) * width; x++) {
                sum += level(pixels.get(y * width + x), channel)
                        * overlap(column, width, x, across)
                        * overlap(line, height, y, down);
            }
        }
        return sum / width / height;
    }

    private static int overlap(int cell, int cellLength, int pixel, int pixelLength) {
        return Math.min((cell + 1) * cellLength, (pixel + 1) * pixelLength)
                - Math.max(cell * cellLength, pixel * pixelLength);
    }

    private double level(int pixel, int channel) {
        return cells.channels() > 1 ? Image.Painted.part(pixel, channel) : Image.Painted.brightness(pixel);
    }
}
