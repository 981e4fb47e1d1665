package dev.tsubu.systems.collide;

import dev.tsubu.engine.Code;
import dev.tsubu.engine.VecVariable;
import dev.tsubu.engine.formula.Bits;
import dev.tsubu.engine.formula.Lookup;
import dev.tsubu.engine.formula.Mask;
import dev.tsubu.engine.formula.Scalar;
import dev.tsubu.engine.formula.Vec;
import java.util.List;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.joml.Vector2f;

/** A height field in the {@link ShapeStore}. In 3D each cell is two triangles, made as they are needed; in 2D it is a chain. */
final class StoredHeights {
    private static final int CORNER = 0;
    private static final int SIZE = 2;
    private static final int COUNTS = 4;
    private static final int PITCH = 6;
    private static final int HEADER = 7;

    private StoredHeights() {}

    static Geometry store(Solid.HeightField field, int dimensions, Floats out) {
        Samples heights = field.heights();
        if (heights.layers() > 1 || (heights.lines() == 1) != (dimensions == 2)) {
            throw new IllegalArgumentException(
                    "A height field needs one line of samples in 2D, and in 3D one layer of two or more lines");
        }
        float across = field.width() / (heights.columns() - 1);
        if (dimensions == 2) {
            return Pieces.segments(
                    IntStream.range(0, heights.columns())
                            .mapToObj(i ->
                                    new Vector2f(i * across - field.width() / 2, heights.values[i] * field.height()))
                            .toList(),
                    false,
                    out);
        }
        float along = field.depth() / (heights.lines() - 1);
        if (!(along > 0)) {
            throw new IllegalArgumentException("A height field needs a depth in 3D");
        }
        int start = out.add(
                -field.width() / 2, -field.depth() / 2, across, along, heights.columns() - 1, heights.lines() - 1, 0);
        out.setBits(start + PITCH, heights.columns());
        out.add(heights.values);
        float[] bounds = {
            -field.width() / 2,
            Float.MAX_VALUE,
            -field.depth() / 2,
            field.width() / 2,
            -Float.MAX_VALUE,
            field.depth() / 2
        };
        for (int i = start + HEADER; i < out.size; i++) {
            out.values[i] *= field.height();
            bounds[1] = Math.min(bounds[1], out.values[i]);
            bounds[4] = Math.max(bounds[4], out.values[i]);
        }
        return Geometry.stored(Kind.HEIGHTS, start, bounds, Math.max(Math.max(across, along), bounds[4] - bounds[1]));
    }

    /** Writes a loop over the triangles that are near a walk's path. */
    static void walk(Code code, Walk walk, Consumer<Part> test) {
        Bits start = walk.line().bits(Line.SHAPE);
        Lookup.Line header = code.line(Walk.SHAPES, start);
        Lattice lattice = new Lattice(2, header.vec(CORNER, 2), header.vec(SIZE, 2), header.vec(COUNTS, 2));
        Region near = walk.localRegion();
        List<VecVariable> triangle = Stream.generate(code::vector).limit(3).toList();
        Runnable testTriangle = code.subroutine(() -> {
            List<Vec> corners = triangle.stream().map(VecVariable::get).toList();
            Vec normal = corners.get(1)
                    .sub(corners.get(0))
                    .direction()
                    .cross(corners.get(2).sub(corners.get(0)).direction());
            Pieces.testTriangle(code, walk, corners, normal.direction(), test);
        });
        lattice.walk(code, walk, (column, line) -> {
            List<Vec> corners = IntStream.range(0, 4)
                    .mapToObj(corner -> {
                        Bits x = column.add(corner % 2);
                        Bits z = line.add(corner / 2);
                        Vec flat = new Vec(List.of(x.toScalar(), z.toScalar()))
                                .mul(lattice.size())
                                .add(lattice.corner());
                        Scalar height = code.line(
                                        Walk.SHAPES,
                                        start.add(z.mul(header.bits(PITCH))).add(x))
                                .scalar(HEADER);
                        return new Vec(List.of(flat.x(), height, flat.y()));
                    })
                    .toList();
            Mask notAbove = corners.stream()
                    .map(corner -> near.low().y().atMost(corner.y()))
                    .reduce(Mask::or)
                    .orElseThrow();
            Mask notBelow = corners.stream()
                    .map(corner -> near.high().y().atLeast(corner.y()))
                    .reduce(Mask::or)
                    .orElseThrow();
            code.when(notAbove.and(notBelow), () -> {
                triangle.get(1).set(corners.get(1));
                triangle.get(2).set(corners.get(2));
                code.count(Bits.of(0), Bits.of(2), half -> {
                    triangle.get(0).set(half.toScalar().equalTo(0).select(corners.get(0), corners.get(3)));
                    testTriangle.run();
                });
            });
        });
    }
}
