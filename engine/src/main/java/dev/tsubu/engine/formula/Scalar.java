package dev.tsubu.engine.formula;

import dev.tsubu.engine.internal.compile.Node;
import dev.tsubu.engine.internal.compile.Op;
import dev.tsubu.engine.state.Stored;

/** A 32-bit float in a formula. */
@Stored(value = "formula scalar", form = Stored.Form.CODE)
public final class Scalar implements Numeric {
    final Node node;

    Scalar(Node node) {
        this.node = node;
    }

    public static Scalar of(float value) {
        return new Scalar(Node.constant(value));
    }

    public Scalar add(Scalar other) {
        return new Scalar(Node.of(Op.ADD, node, other.node));
    }

    public Scalar add(float other) {
        return add(of(other));
    }

    public Scalar sub(Scalar other) {
        return new Scalar(Node.of(Op.SUB, node, other.node));
    }

    public Scalar sub(float other) {
        return sub(of(other));
    }

    public Scalar mul(Scalar other) {
        return new Scalar(Node.of(Op.MUL, node, other.node));
    }

    public Scalar mul(float other) {
        return mul(of(other));
    }

    public Scalar div(Scalar other) {
        return new Scalar(Node.of(Op.DIV, node, other.node));
    }

    public Scalar div(float other) {
        return div(of(other));
    }

    public Scalar negate() {
        return new Scalar(Node.of(Op.NEG, node));
    }

    public Scalar abs() {
        return new Scalar(Node.of(Op.ABS, node));
    }

    public Scalar sqrt() {
        return new Scalar(Node.of(Op.SQRT, node));
    }

    public Scalar squared() {
        return mul(this);
    }

    /** Returns 1 − this. */
    public Scalar complement() {
        return of(1).sub(this);
    }

    /** Returns the lesser, or this if either is NaN. */
    public Scalar min(Scalar other) {
        return other.lessThan(this).select(other, this);
    }

    public Scalar min(float other) {
        return min(of(other));
    }

    /** Returns the greater, or this if either is NaN. */
    public Scalar max(Scalar other) {
        return lessThan(other).select(other, this);
    }

    public Scalar max(float other) {
        return max(of(other));
    }

    public Scalar clamp(float least, float most) {
        return max(least).min(most);
    }

    /** Returns this at {@code share} 0 and {@code other} at 1. */
    public Scalar lerp(Scalar other, Scalar share) {
        return add(other.sub(this).mul(share));
    }

    public Scalar floor() {
        return Elementary.floor(this);
    }

    /** Returns e to this power, within 2 parts in 10⁷; 0 below −87, and no more than e⁸⁸. */
    public Scalar exp() {
        return Elementary.exp(this);
    }

    /** Returns the natural logarithm, within 2 parts in 10⁷: −∞ for zero, and NaN below that. */
    public Scalar log() {
        return Elementary.log(this);
    }

    /**
     * Raises this to a power, within (5 + 2·|ln result|) parts in 10⁷. Zeros, infinities and NaN give what
     * {@link Math#pow} does, and so does a negative number, which has only whole powers.
     */
    public Scalar pow(Scalar exponent) {
        return Elementary.pow(this, exponent);
    }

    /** The same, but a whole power from −8 to 8 is a few multiplications. */
    public Scalar pow(float exponent) {
        return Elementary.pow(this, exponent);
    }

    /** Returns the angle of the point (x, this), from −π to π, within 4·10⁻⁷ radians. Special cases are as {@link Math#atan2}. */
    public Scalar atan2(Scalar x) {
        return Elementary.atan2(this, x);
    }

    /**
     * Returns this − divisor·floor(this / divisor), which lies from 0 up to but not including the divisor. It is right to
     * the divisor's last bit while the quotient is within ±2²³. It is NaN if this is infinite or the divisor is zero.
     */
    public Scalar mod(Scalar divisor) {
        return Elementary.mod(this, divisor);
    }

    public Scalar mod(float divisor) {
        return mod(of(divisor));
    }

    /** Returns smooth {@link Noise} from −1 to 1, which takes a new value at each whole number. */
    public Scalar noise() {
        return Vec.of(1, axis -> this).noise();
    }

    /** Returns the sine of this many radians, within 10⁻⁶ up to 10,000 radians. */
    public Scalar sin() {
        return Elementary.sine(this, 0);
    }

    /** Returns the cosine, as closely as {@link #sin()}. */
    public Scalar cos() {
        return Elementary.sine(this, 0.5f);
    }

    public Mask lessThan(Scalar other) {
        return new Mask(Node.of(Op.LESS, node, other.node));
    }

    public Mask lessThan(float other) {
        return lessThan(of(other));
    }

    public Mask atMost(Scalar other) {
        return new Mask(Node.of(Op.LESS_OR_EQUAL, node, other.node));
    }

    public Mask atMost(float other) {
        return atMost(of(other));
    }

    public Mask greaterThan(Scalar other) {
        return other.lessThan(this);
    }

    public Mask greaterThan(float other) {
        return greaterThan(of(other));
    }

    public Mask atLeast(Scalar other) {
        return other.atMost(this);
    }

    public Mask atLeast(float other) {
        return atLeast(of(other));
    }

    public Mask equalTo(Scalar other) {
        return new Mask(Node.of(Op.EQUAL, node, other.node));
    }

    public Mask equalTo(float other) {
        return equalTo(of(other));
    }

    /** Rounds to the nearest whole number, which must be within ±2²². */
    public Bits round() {
        return Elementary.round(this);
    }

    /** Not public: the bits of a NaN differ between back ends. */
    Bits raw() {
        return new Bits(Node.of(Op.AS_INT, node));
    }
}
