package dev.tsubu.systems.collide;

import dev.tsubu.engine.Code;
import dev.tsubu.engine.Variable;
import dev.tsubu.engine.VecVariable;
import dev.tsubu.engine.formula.Bits;
import dev.tsubu.engine.formula.Lookup;
import dev.tsubu.engine.formula.Scalar;
import dev.tsubu.engine.formula.Vec;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.stream.IntStream;
import org.joml.Matrix3f;
import org.joml.Vector3f;

/** Solids that are given by a signed distance: a user's formula, or samples in the {@link ShapeStore}. */
final class Distances {
    /** The shortest step of a march, as a share of the solid's size. */
    private static final float FINEST = 1 / 128f;

    /** How far apart the distances are taken that give a normal, as a share of that step. */
    private static final float PROBE = 1 / 8f;

    private static final int SPACING = 0;
    private static final int LAST = 1;
    private static final int STRIDES = 4;
    private static final int HEADER = 7;

    private Distances() {}

    /** Takes the formula's place among those of the simulation. */
    static Geometry of(Solid.Distance solid, int formula, int dimensions) {
        Vector3f half = new Vector3f(solid.radius(), solid.radius(), dimensions == 2 ? 0 : solid.radius());
        return new Geometry(
                Kind.FORMULA,
                new float[] {formula, FINEST * solid.radius()},
                new Matrix3f(),
                new Vector3f(),
                half,
                solid.radius());
    }

    static Geometry store(Solid.SampledDistance solid, int dimensions, Floats out) {
        Samples samples = solid.distances();
        if (samples.lines() == 1 || (samples.layers() == 1) != (dimensions == 2)) {
            throw new IllegalArgumentException(
                    "A sampled distance needs two or more samples along each axis of the simulation, and no other");
        }
        int start = out.add(solid.spacing(), samples.columns() - 1, samples.lines() - 1, samples.layers() - 1, 0, 0, 0);
        float[] bounds = new float[6];
        for (int axis = 0, stride = 1; axis < 3; axis++) {
            float last = out.values[start + LAST + axis];
            bounds[3 + axis] = last * solid.spacing() / 2;
            bounds[axis] = -bounds[3 + axis];
            out.setBits(start + STRIDES + axis, stride);
            stride *= (int) last + 1;
        }
        out.add(samples.values);
        return Geometry.stored(Kind.SAMPLED, start, bounds, Math.max(bounds[3], Math.max(bounds[4], bounds[5])));
    }

    static void walkFormulas(Code code, Walk walk, List<Function<Vec, Scalar>> formulas, Consumer<Part> test) {
        IntStream.range(0, formulas.size())
                .forEach(number -> code.when(
                        walk.line().scalar(Line.SHAPE).equalTo(number),
                        code.subroutine(() -> test.accept(
                                part(code, formulas.get(number), walk.line().scalar(Line.SHAPE + 1))))));
    }

    static void walkSampled(Code code, Walk walk, Consumer<Part> test) {
        Scalar spacing = code.line(Walk.SHAPES, walk.line().bits(Line.SHAPE)).scalar(SPACING);
        test.accept(part(code, point -> sample(code, walk.line().bits(Line.SHAPE), point), spacing.mul(0.5f)));
    }

    /** The formula is written once, as a subroutine, however often it is asked. */
    private static Part part(Code code, Function<Vec, Scalar> formula, Scalar finest) {
        VecVariable asked = code.vector();
        Variable answer = code.variable();
        Runnable evaluate = code.subroutine(() -> answer.set(formula.apply(asked.get())));
        Function<Vec, Scalar> distance = point -> {
            asked.set(point);
            evaluate.run();
            return answer.get();
        };
        return Part.curved(finest, point -> {
            Vec gradient = Vec.of(point.dimensions(), axis -> {
                Vec step = Vec.of(point.dimensions(), each -> each == axis ? finest.mul(PROBE) : Scalar.of(0));
                return distance.apply(point.add(step)).sub(distance.apply(point.sub(step)));
            });
            return new Face(distance.apply(point), Faces.point(gradient).normal());
        });
    }

    /** Beyond the samples it is the nearest one's value, plus the way from there. */
    private static Scalar sample(Code code, Bits start, Vec point) {
        Lookup.Line header = code.line(Walk.SHAPES, start);
        Vec last = header.vec(LAST, point.dimensions());
        Vec place = point.div(header.scalar(SPACING)).add(last.mul(0.5f));
        Vec inside = place.combine(last, (along, most) -> along.greaterThan(0).select(along.min(most), Scalar.of(0)));
        Vec cell = inside.combine(last, (along, most) -> along.floor().min(most.sub(1)));
        Bits first = IntStream.range(0, point.dimensions())
                .mapToObj(axis -> cell.get(axis).round().mul(header.bits(STRIDES + axis)))
                .reduce(start, Bits::add);
        return blend(code, header, first, inside.sub(cell), 0)
                .add(place.sub(inside).length().mul(header.scalar(SPACING)));
    }

    private static Scalar blend(Code code, Lookup.Line header, Bits at, Vec shares, int axis) {
        return axis == shares.dimensions()
                ? code.line(Walk.SHAPES, at).scalar(HEADER)
                : blend(code, header, at, shares, axis + 1)
                        .lerp(
                                blend(code, header, at.add(header.bits(STRIDES + axis)), shares, axis + 1),
                                shares.get(axis));
    }
}
