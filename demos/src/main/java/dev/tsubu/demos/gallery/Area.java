package dev.tsubu.demos.gallery;

/** A rectangle of the window, in pixels from its top left. */
record Area(int x, int y, int width, int height) {
    boolean contains(float pixelX, float pixelY) {
        return pixelX >= x && pixelX < x + width && pixelY >= y && pixelY < y + height;
    }

    boolean isEmpty() {
        return width <= 0 || height <= 0;
    }
}
