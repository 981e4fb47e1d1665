package dev.tsubu.engine;

import dev.tsubu.engine.formula.Mask;
import dev.tsubu.engine.formula.Numeric;
import dev.tsubu.engine.formula.Scalar;
import dev.tsubu.engine.formula.Vec;
import dev.tsubu.engine.internal.compile.Node;
import dev.tsubu.engine.internal.compile.Op;
import dev.tsubu.engine.internal.plan.Terms;
import dev.tsubu.engine.internal.plan.Trace;
import dev.tsubu.engine.internal.search.Search;
import java.util.List;
import java.util.function.Function;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/**
 * The other particles that are within a reach of the one that a formula is about. Each method takes a function that says what
 * one of them contributes, as a {@link Scalar} or a {@link Vec}. There is no limit to their number.
 *
 * <pre>{@code
 * Neighbours near = p.neighbours(0.5f);
 * p.accelerate(near.mean(other -> other.velocity().sub(p.velocity())));
 * }</pre>
 */
public final class Neighbours {
    private static final Scalar NONE = Scalar.of(Float.POSITIVE_INFINITY);

    private final Trace trace;
    private final Search search;
    private final Neighbour other;
    private final Mask counts;
    private @Nullable Scalar count;

    private Neighbours(Trace trace, Search search, Neighbour other, Mask counts) {
        this.trace = trace;
        this.search = search;
        this.other = other;
        this.counts = counts;
    }

    /** Starts a search of the groups in these layers or, if there are none, of the particle's own. */
    static Neighbours within(Particle p, Scalar reach, List<String> layers) {
        Trace trace = p.trace;
        p.position();
        Surroundings surroundings = new Surroundings(p.group(), layers);
        Surroundings.Found found = p.settings(surroundings).choice(Surroundings::find);
        Search search = trace.search(Terms.node(reach), found.groups(), found.box());
        Neighbour other = new Neighbour(search);
        Mask counts = other.distanceSquared().atMost(reach.lessThan(0).select(Scalar.of(-1), reach.squared()));
        if (found.groups().contains(trace.group)) {
            Scalar own = Terms.scalar(Node.load(Search.TAG));
            counts = counts.and(other.get(Search.TAG).equalTo(own).not());
        }
        // Where the reach is more than half the box, several images of a particle are within it. The nearest counts.
        for (int axis = 0; found.periodic() != null && axis < p.dimensions(); axis++) {
            int along = axis;
            if (search.mayReachHalfWay(axis, trace.assumptions::add)) {
                Scalar half =
                        p.settings(found.periodic()).scalar(box -> box.boxSize().get(along) / 2);
                Scalar offset = other.offset().get(axis);
                counts = counts.and(offset.atLeast(half.negate())).and(offset.lessThan(half));
            }
        }
        return new Neighbours(trace, search, other, counts);
    }

    /** Returns those of them for which a condition holds. They are found by the same search. */
    public Neighbours where(Function<Neighbour, Mask> condition) {
        return new Neighbours(trace, search, other, counts.and(of(condition)));
    }

    public Scalar count() {
        if (count == null) {
            count = sum(each -> Scalar.of(1));
        }
        return count;
    }

    public <T extends Numeric> T sum(Function<Neighbour, T> term) {
        return map(of(term), value -> total(Op.ADD_TO, ifCounted(value), null));
    }

    /** A force is mostly the offset times a number. The offset is finite, so it is enough to zero that number, once for all axes. */
    private Scalar ifCounted(Scalar value) {
        for (Scalar axis : other.offset().axes()) {
            Node strength = Terms.node(value).cofactorOf(Terms.node(axis));
            if (strength != null) {
                return axis.mul(counts.select(Terms.scalar(strength), Scalar.of(0)));
            }
        }
        return counts.select(value, Scalar.of(0));
    }

    /** Returns the mean, which is 0 where there are none. */
    public <T extends Numeric> T mean(Function<Neighbour, T> term) {
        Scalar share = Scalar.of(1).div(count().max(1));
        return map(sum(term), value -> value.mul(share));
    }

    /** Returns the least, of a vector on each axis. Where there are none it is infinity. */
    public <T extends Numeric> T least(Function<Neighbour, T> term) {
        return map(of(term), this::leastOf);
    }

    /** Returns the greatest, of a vector on each axis. Where there are none it is minus infinity. */
    public <T extends Numeric> T greatest(Function<Neighbour, T> term) {
        return map(of(term), value -> leastOf(value.negate()).negate());
    }

    /** Returns what the nearest one has, or 0 where there are none. Of two that are as near, it is the same one for all calls. */
    public <T extends Numeric> T nearest(Function<Neighbour, T> term) {
        Scalar key = counts.select(other.distanceSquared(), NONE);
        return map(of(term), value -> total(Op.KEEP_NEAREST, value, key));
    }

    private Scalar leastOf(Scalar value) {
        return total(Op.KEEP_LEAST, counts.select(value, NONE), null);
    }

    private Scalar total(Op op, Scalar term, @Nullable Scalar key) {
        return Terms.scalar(trace.total(search, op, Terms.node(term), key == null ? null : Terms.node(key)));
    }

    private <T> T of(Function<Neighbour, T> term) {
        return trace.readOnly(() -> term.apply(other));
    }

    @SuppressWarnings("unchecked")
    private static <T extends Numeric> T map(T value, UnaryOperator<Scalar> function) {
        return (T) (value instanceof Vec vector ? vector.map(function) : function.apply((Scalar) value));
    }
}
