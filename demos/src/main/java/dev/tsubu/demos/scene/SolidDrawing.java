package dev.tsubu.demos.scene;

import dev.tsubu.systems.collide.Collider;
import dev.tsubu.systems.collide.Samples;
import dev.tsubu.systems.collide.Solid;
import dev.tsubu.systems.collide.Tile;
import dev.tsubu.systems.collide.TileMap;
import dev.tsubu.systems.collide.Triangles;
import java.util.ArrayList;
import java.util.List;
import org.joml.Matrix4f;
import org.joml.Quaternionf;
import org.joml.Vector2fc;
import org.joml.Vector3f;

/** Draws a collider's solid: shaded in 2D, and as a wire frame in 3D. */
final class SolidDrawing {
    /** The most triangles that are drawn of a mesh, and the most lines along a side of sampled ground. */
    private static final int MOST_TRIANGLES = 20_000;

    private static final int MOST_LINES = 48;

    private SolidDrawing() {}

    /** Takes how far a plane is drawn on each side of its position. */
    static void draw(Outline pen, Collider collider, float extent) {
        Solid solid = collider.solid;
        if (solid instanceof Solid.Plane plane) {
            plane(pen, new Vector3f(plane.x(), plane.y(), plane.z()).mul(collider.hollow ? -1 : 1), extent);
        } else if (solid instanceof Solid.Sphere sphere) {
            if (pen.flat() && !collider.hollow) {
                pen.sketch().circle(pen.place(new Vector3f()), sphere.radius(), 0, Ink.FAINT);
            }
            pen.box(new Vector3f(), sphere.radius());
        } else if (solid instanceof Solid.Box box) {
            box(pen, box, collider.hollow);
        } else if (solid instanceof Solid.Capsule capsule) {
            Vector3f axis = capsule.to().sub(capsule.from(), new Vector3f());
            pen.within(along(pen, axis).setTranslation(capsule.from().lerp(capsule.to(), 0.5f, new Vector3f())))
                    .box(
                            new Vector3f(0, pen.flat() ? (float) Math.hypot(axis.x, axis.y) : axis.length(), 0),
                            capsule.radius());
        } else if (solid instanceof Solid.Polygon polygon) {
            segments(pen, polygon.corners(), polygon.corners().size());
        } else if (solid instanceof Solid.Chain chain) {
            segments(pen, chain.points(), chain.points().size() - 1);
        } else if (solid instanceof Solid.Tiles tiles) {
            tiles(pen.within(new Matrix4f().scaling(tiles.size())), tiles.map());
        } else if (solid instanceof Solid.HeightField field) {
            heights(pen.within(new Matrix4f().scaling(field.width(), field.height(), field.depth())), field.heights());
        } else if (solid instanceof Solid.TriangleMesh mesh) {
            mesh(pen.within(new Matrix4f().scaling(mesh.scale())), mesh.triangles());
        } else if (solid instanceof Solid.SampledDistance sampled) {
            contours(pen.within(new Matrix4f().scaling(sampled.spacing())), sampled.distances());
        } else if (solid instanceof Solid.Distance distance) {
            pen.box(new Vector3f(), distance.radius());
        }
    }

    /** Returns axes whose y is in this direction. */
    private static Matrix4f along(Outline pen, Vector3f direction) {
        return pen.flat() || (direction.x == 0 && direction.z == 0)
                ? new Matrix4f().rotationZ((float) Math.atan2(-direction.x, direction.y))
                : new Matrix4f().rotation(new Quaternionf().rotationTo(new Vector3f(0, 1, 0), direction));
    }

    private static void plane(Outline pen, Vector3f normal, float extent) {
        Outline level = pen.within(along(pen, normal).scale(extent));
        if (pen.flat()) {
            level.fill(-1, 0, 1, 0, 1, -1, -1, -1);
            level.line(-1, 0, 1, 0);
        }
        for (int i = -5; !pen.flat() && i <= 5; i++) {
            level.line(new Vector3f(i / 5f, 0, -1), new Vector3f(i / 5f, 0, 1));
            level.line(new Vector3f(-1, 0, i / 5f), new Vector3f(1, 0, i / 5f));
        }
    }

    private static void box(Outline pen, Solid.Box box, boolean hollow) {
        Outline turned = pen.within(new Matrix4f()
                .rotationY(pen.flat() ? 0 : (float) Math.toRadians(box.yaw()))
                .rotateZ((float) Math.toRadians(box.roll()))
                .scale(box.width() / 2, box.height() / 2, box.depth() / 2));
        if (!hollow) {
            turned.fill(-1, -1, 1, -1, 1, 1, -1, 1);
        }
        turned.box(new Vector3f(2), 0);
    }

    private static void segments(Outline pen, List<Vector2fc> points, int count) {
        for (int i = 0; i < count; i++) {
            pen.line(new Vector3f(points.get(i), 0), new Vector3f(points.get((i + 1) % points.size()), 0));
        }
    }

    /** Solid tiles are shaded a run at a time. Then only the edges that face the open are drawn. */
    private static void tiles(Outline pen, TileMap map) {
        for (int y = 0; y < map.height(); y++) {
            for (int x = 0, run = 0; x <= map.width(); x++) {
                Tile tile = map.get(x, y);
                if (tile != Tile.SOLID) {
                    if (run < x) {
                        pen.fill(run, y, x, y, x, y + 1, run, y + 1);
                    }
                    run = x + 1;
                }
                switch (tile) {
                    case RISING -> pen.fill(x, y, x + 1, y, x + 1, y + 1);
                    case FALLING -> pen.fill(x, y, x + 1, y, x, y + 1);
                    case TOP_LEFT -> pen.fill(x, y, x + 1, y + 1, x, y + 1);
                    case TOP_RIGHT -> pen.fill(x + 1, y, x + 1, y + 1, x, y + 1);
                    default -> {}
                }
            }
        }
        for (int y = 0; y <= map.height(); y++) {
            for (int x = 0; x <= map.width(); x++) {
                edges(pen, map, x, y);
            }
        }
    }

    /** Draws a tile's diagonal, and its left and bottom edges. */
    private static void edges(Outline pen, TileMap map, int x, int y) {
        Tile tile = map.get(x, y);
        Tile below = map.get(x, y - 1);
        if (covers(tile, Tile.FALLING, Tile.TOP_LEFT) != covers(map.get(x - 1, y), Tile.RISING, Tile.TOP_RIGHT)) {
            pen.line(x, y, x, y + 1);
        }
        if (below == Tile.ONE_WAY
                || covers(tile, Tile.RISING, Tile.FALLING) != covers(below, Tile.TOP_LEFT, Tile.TOP_RIGHT)) {
            pen.line(x, y, x + 1, y);
        }
        if (tile == Tile.RISING || tile == Tile.TOP_LEFT) {
            pen.line(x, y, x + 1, y + 1);
        } else if (tile == Tile.FALLING || tile == Tile.TOP_RIGHT) {
            pen.line(x, y + 1, x + 1, y);
        }
    }

    /** Whether a tile covers the side that these two slopes do. */
    private static boolean covers(Tile tile, Tile slope, Tile otherSlope) {
        return tile == Tile.SOLID || tile == slope || tile == otherSlope;
    }

    private static void heights(Outline pen, Samples heights) {
        int stride = 1 + (heights.columns() - 2) / (pen.flat() ? MOST_TRIANGLES : MOST_LINES);
        int lineStride = 1 + Math.max(0, heights.lines() - 2) / MOST_LINES;
        for (int line = 0; line < heights.lines() - 1 + lineStride; line += lineStride) {
            for (int column = 0; column < heights.columns() - 1 + stride; column += stride) {
                pen.line(ground(heights, column, line), ground(heights, column + stride, line));
                pen.line(ground(heights, column, line), ground(heights, column, line + lineStride));
            }
        }
    }

    private static Vector3f ground(Samples heights, int column, int line) {
        int x = Math.min(column, heights.columns() - 1);
        int z = Math.min(line, heights.lines() - 1);
        return new Vector3f(
                x / (heights.columns() - 1f) - 0.5f,
                heights.get(x, z, 0),
                z / Math.max(1f, heights.lines() - 1) - 0.5f);
    }

    private static void mesh(Outline pen, Triangles triangles) {
        for (int triangle = 0; triangle < triangles.count(); triangle += 1 + triangles.count() / MOST_TRIANGLES) {
            for (int corner = 0; corner < 3; corner++) {
                pen.line(
                        triangles.corner(triangle, corner, new Vector3f()),
                        triangles.corner(triangle, (corner + 1) % 3, new Vector3f()));
            }
        }
    }

    /** Marching squares, on some of the layers. */
    private static void contours(Outline pen, Samples distances) {
        Outline centred = pen.within(new Matrix4f()
                .translation(
                        (1 - distances.columns()) / 2f, (1 - distances.lines()) / 2f, (1 - distances.layers()) / 2f));
        int[] round = {0, 1, 1, 0, 0, 1};
        List<Vector3f> crossings = new ArrayList<>();
        for (int z = 0; z < distances.layers(); z += 1 + distances.layers() / MOST_LINES) {
            for (int cell = 0; cell < (distances.columns() - 1) * (distances.lines() - 1); cell++) {
                int x = cell % (distances.columns() - 1);
                int y = cell / (distances.columns() - 1);
                crossings.clear();
                for (int side = 0; side < 4; side++) {
                    float from = distances.get(x + round[side + 1], y + round[side], z);
                    float to = distances.get(x + round[side + 2], y + round[side + 1], z);
                    if ((from < 0) != (to < 0)) {
                        crossings.add(new Vector3f(x + round[side + 1], y + round[side], z)
                                .lerp(new Vector3f(x + round[side + 2], y + round[side + 1], z), from / (from - to)));
                    }
                }
                for (int i = 0; i < crossings.size(); i += 2) {
                    centred.line(crossings.get(i), crossings.get(i + 1));
                }
            }
        }
    }
}
