package dev.tsubu.demos.gallery;

import dev.tsubu.render.gl.Viewport;

/**
 * Where the panels go in a window of some size. In a narrow one the scene list has no column, and becomes a tab.
 *
 * @param scale pixels for each point
 */
record Layout(float scale, Area window, Area list, Area toolbar, Area scene, Area caption, Area side, Area figures) {
    private static final int LIST_WIDTH = 184;
    private static final int SIDE_WIDTH = 276;
    private static final int TOOLBAR_HEIGHT = 46;
    private static final int CAPTION_HEIGHT = 104;
    private static final int FIGURES_HEIGHT = 104;
    private static final int NARROW = 1060;

    static Layout of(int width, int height, float pixelsPerPoint, boolean panels) {
        // A window too small for the panels at their true size gets smaller ones.
        float scale = Math.max(0.5f, Math.min(pixelsPerPoint, Math.min(width / 800f, height / 560f)));
        float shown = panels ? scale : 0;
        int left = width < NARROW * scale ? 0 : Math.round(LIST_WIDTH * shown);
        int right = Math.round(SIDE_WIDTH * shown);
        int top = Math.round(TOOLBAR_HEIGHT * shown);
        int bottom = Math.round(CAPTION_HEIGHT * shown);
        int figures = Math.round(FIGURES_HEIGHT * shown);
        int middle = width - left - right;
        return new Layout(
                scale,
                new Area(0, 0, width, height),
                new Area(0, 0, left, height),
                new Area(left, 0, middle, top),
                new Area(left, top, middle, height - top - bottom),
                new Area(left, height - bottom, middle, bottom),
                new Area(width - right, 0, right, height - figures),
                new Area(width - right, height - figures, right, figures));
    }

    Viewport viewport(Area area) {
        return new Viewport(area.x(), window.height() - area.y() - area.height(), area.width(), area.height());
    }
}
