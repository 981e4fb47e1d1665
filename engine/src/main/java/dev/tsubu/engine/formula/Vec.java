package dev.tsubu.engine.formula;

import dev.tsubu.engine.state.Stored;
import java.util.List;
import java.util.function.BinaryOperator;
import java.util.function.IntFunction;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;

/**
 * A vector in a formula, with as many axes as the simulation, so that one formula serves 2D and 3D.
 *
 * @param axes x, y and, in 3D, z
 */
@Stored(value = "formula vec", form = Stored.Form.CODE)
public record Vec(List<Scalar> axes) implements Numeric {
    /** Below this a length's square is no longer a normal float. */
    private static final float SHORTEST = 1e-18f;

    public Vec {
        axes = List.copyOf(axes);
    }

    /** Builds a vector from a function of the axis number. */
    public static Vec of(int dimensions, IntFunction<Scalar> axis) {
        return new Vec(IntStream.range(0, dimensions).mapToObj(axis).toList());
    }

    public int dimensions() {
        return axes.size();
    }

    /** Returns axis 0, 1 or 2; z is 0 in 2D. */
    public Scalar get(int axis) {
        return axis == 2 && dimensions() == 2 ? Scalar.of(0) : axes.get(axis);
    }

    public Scalar x() {
        return get(0);
    }

    public Scalar y() {
        return get(1);
    }

    public Scalar z() {
        return get(2);
    }

    /** Applies a function to each axis. */
    public Vec map(UnaryOperator<Scalar> function) {
        return of(dimensions(), axis -> function.apply(get(axis)));
    }

    /** Applies a function to each pair of axes. */
    public Vec combine(Vec other, BinaryOperator<Scalar> function) {
        return of(dimensions(), axis -> function.apply(get(axis), other.get(axis)));
    }

    public Vec add(Vec other) {
        return combine(other, Scalar::add);
    }

    public Vec sub(Vec other) {
        return combine(other, Scalar::sub);
    }

    /** Multiplies axis by axis. */
    public Vec mul(Vec other) {
        return combine(other, Scalar::mul);
    }

    public Vec mul(Scalar factor) {
        return map(axis -> axis.mul(factor));
    }

    public Vec mul(float factor) {
        return mul(Scalar.of(factor));
    }

    /** Multiplies by the reciprocal, which costs one division. */
    public Vec div(Scalar divisor) {
        return mul(Scalar.of(1).div(divisor));
    }

    public Vec negate() {
        return map(Scalar::negate);
    }

    /** Returns this at {@code share} 0 and {@code other} at 1. */
    public Vec lerp(Vec other, Scalar share) {
        return combine(other, (from, to) -> from.lerp(to, share));
    }

    public Scalar dot(Vec other) {
        return mul(other).axes.stream().reduce(Scalar::add).orElseThrow();
    }

    /** Returns the cross product; in 2D, where that lies outside the plane, it is zero. */
    public Vec cross(Vec other) {
        return of(dimensions(), axis -> {
            int next = (axis + 1) % 3;
            int last = (axis + 2) % 3;
            return get(next).mul(other.get(last)).sub(get(last).mul(other.get(next)));
        });
    }

    /** Turns a quarter turn anticlockwise about the z axis. */
    public Vec perpendicular() {
        return of(dimensions(), axis -> axis == 0 ? y().negate() : axis == 1 ? x() : z());
    }

    public Scalar lengthSquared() {
        return dot(this);
    }

    public Scalar length() {
        return lengthSquared().sqrt();
    }

    /** Returns the length, but never zero, so that it is safe to divide by. */
    public Scalar safeLength() {
        return length().add(SHORTEST);
    }

    /** Returns the unit vector along this one, or zero for zero. */
    public Vec direction() {
        return div(safeLength());
    }

    /** Shortens this to {@code longest} if it is longer. */
    public Vec limit(Scalar longest) {
        return mul(longest.div(safeLength()).min(1));
    }

    /** Returns smooth {@link Noise} from −1 to 1 at this place, with features about 1 across. */
    public Scalar noise() {
        return Noise.at(this, Bits.of(Noise.USUAL_SEED), 0).value();
    }
}
