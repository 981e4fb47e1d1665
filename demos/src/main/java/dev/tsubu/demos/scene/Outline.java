package dev.tsubu.demos.scene;

import dev.tsubu.systems.look.Color;
import dev.tsubu.systems.look.Sketch;
import org.joml.Matrix4f;
import org.joml.Vector3f;
import org.joml.Vector3fc;

/**
 * Draws simple shapes in the axes of something that is placed and turned.
 *
 * @param flat whether the scene is 2D, where only what lies in the xy plane is drawn
 */
record Outline(Sketch sketch, Matrix4f toWorld, boolean flat, float width, Color color) {
    private static final int ARCS = 48;

    /** Returns one whose axes are these, within its own. */
    Outline within(Matrix4f axes) {
        return new Outline(sketch, toWorld.mul(axes, new Matrix4f()), flat, width, color);
    }

    void line(Vector3fc from, Vector3fc to) {
        sketch.line(place(from), place(to), width, color);
    }

    void line(float fromX, float fromY, float toX, float toY) {
        line(new Vector3f(fromX, fromY, 0), new Vector3f(toX, toY, 0));
    }

    /** Shades a convex shape in 2D, given x and y of each corner. */
    void fill(float... corners) {
        for (int i = 4; flat && i < corners.length; i += 2) {
            sketch.triangle(
                    place(new Vector3f(corners[0], corners[1], 0)),
                    place(new Vector3f(corners[i - 2], corners[i - 1], 0)),
                    place(new Vector3f(corners[i], corners[i + 1], 0)),
                    Ink.FAINT);
        }
    }

    /** Draws a box about the origin, grown by a radius: its edges if that is 0, and else its cuts by the planes of the axes. */
    void box(Vector3fc size, float radius) {
        for (int axis = flat ? 2 : 0; axis < 3; axis++) {
            for (int side = flat || radius > 0 ? 1 : -1; side <= 1; side += 2) {
                ring(axis, radius > 0 || flat ? 0 : side * size.get(axis) / 2, size, radius);
            }
        }
    }

    private void ring(int axis, float level, Vector3fc size, float radius) {
        int steps = radius > 0 ? ARCS / 4 : 0;
        Vector3f last = null;
        for (int point = 0; point <= 4 * (steps + 1); point++) {
            int quarter = point / (steps + 1) % 4;
            double angle = Math.PI / 2 * (quarter + (double) (point % (steps + 1)) / Math.max(1, steps));
            int u = (axis + 1) % 3;
            int v = (axis + 2) % 3;
            Vector3f next = new Vector3f()
                    .setComponent(axis, level)
                    .setComponent(u, (quarter % 3 == 0 ? 1 : -1) * size.get(u) / 2 + radius * (float) Math.cos(angle))
                    .setComponent(v, (quarter < 2 ? 1 : -1) * size.get(v) / 2 + radius * (float) Math.sin(angle));
            if (last != null) {
                line(last, next);
            }
            last = next;
        }
    }

    Vector3f place(Vector3fc local) {
        Vector3f place = toWorld.transformPosition(local, new Vector3f());
        return flat ? place.set(place.x, place.y, 0) : place;
    }
}
