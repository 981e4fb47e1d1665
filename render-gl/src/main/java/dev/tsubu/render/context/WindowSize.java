package dev.tsubu.render.context;

import org.joml.Vector2f;

/**
 * The two sizes of a window, which differ on a dense display: the pointer is reported in the first, and drawing is done
 * in the second.
 */
public record WindowSize(int width, int height, int pixelsWide, int pixelsHigh) {
    /** Whether there is nothing to draw on, as when the window is minimised. */
    public boolean isEmpty() {
        return width <= 0 || height <= 0 || pixelsWide <= 0 || pixelsHigh <= 0;
    }

    /** Converts a place that the window system reported to pixels. */
    public Vector2f toPixels(double x, double y) {
        return isEmpty()
                ? new Vector2f()
                : new Vector2f((float) (x * pixelsWide / width), (float) (y * pixelsHigh / height));
    }
}
