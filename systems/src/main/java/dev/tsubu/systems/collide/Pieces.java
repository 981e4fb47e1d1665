package dev.tsubu.systems.collide;

import dev.tsubu.engine.Code;
import dev.tsubu.engine.formula.Lookup;
import dev.tsubu.engine.formula.Scalar;
import dev.tsubu.engine.formula.Vec;
import java.util.List;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import org.joml.Vector2fc;
import org.joml.Vector3d;
import org.joml.Vector3f;

/**
 * Solids that are many segments or triangles. Each piece is stored as its bounds, its corners and a triangle's normal, with a
 * grid over them all.
 */
final class Pieces {
    private static final int CORNERS = 6;
    private static final int NORMAL = CORNERS + 9;

    /** A triangle that is narrower than this share of its length has no side to hit, and leaves no gap to slip through. */
    private static final double SLIVER = 0x1p-22;

    private final Floats out;
    private final BoxGrid grid;
    private final float[] all = new float[6];
    private final float[] bounds = new float[6];
    private float longest;

    private Pieces(int dimensions, Floats out) {
        this.out = out;
        grid = new BoxGrid(dimensions);
        Region.empty(all);
    }

    static Geometry segments(List<? extends Vector2fc> points, boolean closed, Floats out) {
        Pieces pieces = new Pieces(2, out);
        for (int i = closed ? 0 : 1; i < points.size(); i++) {
            pieces.add(
                    new Vector3f(points.get(Math.floorMod(i - 1, points.size())), 0), new Vector3f(points.get(i), 0));
        }
        return pieces.finish(Kind.SEGMENTS);
    }

    static Geometry triangles(Solid.TriangleMesh mesh, Floats out) {
        Pieces pieces = new Pieces(3, out);
        Vector3f[] corners = {new Vector3f(), new Vector3f(), new Vector3f()};
        for (int i = 0; i < mesh.triangles().count(); i++) {
            for (int corner = 0; corner < 3; corner++) {
                mesh.triangles().corner(i, corner, corners[corner]).mul(mesh.scale());
            }
            Vector3d side = new Vector3d(corners[1]).sub(corners[0]);
            Vector3d other = new Vector3d(corners[2]).sub(corners[0]);
            Vector3d normal = side.cross(other, new Vector3d());
            if (normal.length() > SLIVER * Math.max(side.lengthSquared(), other.lengthSquared())) {
                pieces.add(corners);
                pieces.append(new Vector3f().set(normal.normalize()));
            }
        }
        return pieces.finish(Kind.TRIANGLES);
    }

    private void add(Vector3f... corners) {
        Region.empty(bounds);
        int place = out.append(CORNERS);
        for (Vector3f corner : corners) {
            append(corner);
            for (int axis = 0; axis < 3; axis++) {
                bounds[axis] = Math.min(bounds[axis], corner.get(axis));
                bounds[3 + axis] = Math.max(bounds[3 + axis], corner.get(axis));
                longest = Math.max(longest, bounds[3 + axis] - bounds[axis]);
            }
        }
        System.arraycopy(bounds, 0, out.values, place, CORNERS);
        Region.include(all, bounds, 0);
        grid.add(place);
    }

    private void append(Vector3f vector) {
        out.add(vector.x, vector.y, vector.z);
    }

    private Geometry finish(Kind kind) {
        return Geometry.stored(kind, grid.writeTo(out), all[0] > all[3] ? new float[6] : all, longest);
    }

    /** Writes a loop over the pieces that are near a walk's path. */
    static void walk(Code code, Walk walk, Consumer<Part> test) {
        BoxGrid.walk(code, Walk.SHAPES, walk.line().bits(Line.SHAPE), walk.localRegion(), place -> {
            Lookup.Line piece = code.line(Walk.SHAPES, place);
            List<Vec> corners = IntStream.range(0, code.dimensions())
                    .mapToObj(corner -> piece.vec(CORNERS + 3 * corner, code.dimensions()))
                    .toList();
            if (code.dimensions() == 2) {
                test.accept(Part.solid(point ->
                        Faces.segment(point.sub(corners.get(0)), corners.get(1).sub(corners.get(0)))));
            } else {
                testTriangle(code, walk, corners, piece.vec(NORMAL, 3), test);
            }
        });
    }

    /** Tests a triangle, unless the path keeps clear of its plane. Its corners go anticlockwise about the normal. */
    static void testTriangle(Code code, Walk walk, List<Vec> corners, Vec normal, Consumer<Part> test) {
        Scalar start = walk.start.get().sub(corners.get(0)).dot(normal);
        Scalar end = walk.end.get().sub(corners.get(0)).dot(normal);
        code.when(
                start.add(end)
                        .abs()
                        .sub(start.sub(end).abs())
                        .atMost(walk.margin.get().mul(2)),
                () -> test.accept(Part.solid(point -> Faces.triangle(point, corners, normal))));
    }
}
