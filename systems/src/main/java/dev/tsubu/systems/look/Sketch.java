package dev.tsubu.systems.look;

import dev.tsubu.engine.state.Stored;
import java.util.function.DoubleFunction;
import org.joml.Vector3f;
import org.joml.Vector3fc;

/**
 * Draws what is not a particle: floors, rods, grids, labels. Places and radii are in metres. Widths and text sizes are
 * in points, which stay the same on screen at any zoom and grow on a dense display.
 */
public interface Sketch {
    /** A stroke width that fills the shape. */
    float FILLED = 0;

    /** Which part of a label is at its place. */
    @Stored("sketch align")
    enum Align {
        LEFT,
        CENTRE,
        RIGHT
    }

    /** Draws a line with round ends. */
    void line(Vector3fc from, Vector3fc to, float width, Color color);

    /** Draws a circle that faces the viewer. */
    void circle(Vector3fc centre, float radius, float stroke, Color color);

    /** Draws an upright rectangle that faces the viewer. */
    void rectangle(Vector3fc centre, float width, float height, float stroke, Color color);

    /** Fills a triangle. A sketch that cannot draws its edges. */
    default void triangle(Vector3fc a, Vector3fc b, Vector3fc c, Color color) {
        line(a, b, 1, color);
        line(b, c, 1, color);
        line(c, a, 1, color);
    }

    /** Draws one line of text, centred vertically. */
    void label(Vector3fc place, String text, float size, Align align, Color color);

    default void line(float fromX, float fromY, float toX, float toY, float width, Color color) {
        line(new Vector3f(fromX, fromY, 0), new Vector3f(toX, toY, 0), width, color);
    }

    default void label(float x, float y, String text, float size, Color color) {
        label(new Vector3f(x, y, 0), text, size, Align.CENTRE, color);
    }

    /** Draws a curve through so many straight pieces, from the place at 0 to the place at 1. */
    default void curve(DoubleFunction<Vector3fc> place, int pieces, float width, Color color) {
        for (int piece = 0; piece < pieces; piece++) {
            line(place.apply((double) piece / pieces), place.apply((piece + 1.0) / pieces), width, color);
        }
    }

    /** Draws a line with a head whose barbs lie in a plane with the y axis or, if it points along that, the x axis. */
    default void arrow(Vector3fc from, Vector3fc to, float width, Color color) {
        Vector3f back = from.sub(to, new Vector3f()).mul(0.2f);
        float level = (float) Math.hypot(back.x, back.z);
        Vector3f side = level == 0
                ? new Vector3f(back.y, 0, 0)
                : new Vector3f(-back.x * back.y / level, level, -back.z * back.y / level);
        line(from, to, width, color);
        line(to, new Vector3f(to).add(back).fma(0.45f, side), width, color);
        line(to, new Vector3f(to).add(back).fma(-0.45f, side), width, color);
    }

    /** Draws a coil spring in the xy plane, as a zigzag so many metres wide. */
    default void spring(Vector3fc from, Vector3fc to, int coils, float metresWide, float width, Color color) {
        Vector3f side = new Vector3f(from.y() - to.y(), to.x() - from.x(), 0);
        side.mul(metresWide / 2 / Math.max(side.length(), 1e-6f));
        int pieces = 4 * coils + 4;
        curve(
                share -> {
                    int corner = (int) Math.round(share * pieces);
                    int swing = corner < 2 || corner > pieces - 2 || corner % 2 == 0 ? 0 : corner % 4 - 2;
                    return from.lerp(to, (float) share, new Vector3f()).fma(swing, side);
                },
                pieces,
                width,
                color);
    }

    /** Draws a square grid on the level plane through the origin, with so many cells on each side of it. */
    default void grid(int cells, float spacing, Color color) {
        float edge = cells * spacing;
        for (int i = -cells; i <= cells; i++) {
            line(new Vector3f(i * spacing, 0, -edge), new Vector3f(i * spacing, 0, edge), 1, color);
            line(new Vector3f(-edge, 0, i * spacing), new Vector3f(edge, 0, i * spacing), 1, color);
        }
    }

    /** Draws the x, y and z axes in red, green and blue. */
    default void axes(Vector3fc origin, float length) {
        int[] colors = {0xf0656b, 0x6fd08c, 0x62a8f5};
        for (int axis = 0; axis < 3; axis++) {
            Vector3f unit = new Vector3f().setComponent(axis, length);
            arrow(origin, new Vector3f(origin).add(unit), 2, Color.rgb(colors[axis]));
            label(
                    new Vector3f(origin).fma(1.2f, unit),
                    "xyz".substring(axis, axis + 1),
                    14,
                    Align.CENTRE,
                    Color.rgb(colors[axis]));
        }
    }
}
