package dev.tsubu.systems.collide;

import dev.tsubu.engine.Code;
import dev.tsubu.engine.Variable;
import dev.tsubu.engine.VecVariable;
import dev.tsubu.engine.formula.Lookup;
import dev.tsubu.engine.formula.Scalar;
import java.util.List;
import java.util.stream.Stream;

/** The variables of a procedure that describe one hit. */
final class Hit {
    /** What hits are ordered by: the share of the path before the touch or, for a path that starts inside, the distance there. */
    final Variable order;

    /** The ordinal of the part's {@link Part.Form}. */
    final Variable form;

    /** The share of the path at which the tangent plane was taken. */
    final Variable share;

    /** The clearance from that plane there, and at the path's end. */
    final Variable distance;

    final Variable clearance;
    final VecVariable normal;

    Hit(Code code) {
        order = code.variable();
        form = code.variable();
        share = code.variable();
        distance = code.variable();
        clearance = code.variable();
        normal = code.vector();
    }

    void copy(Hit other) {
        order.set(other.order.get());
        form.set(other.form.get());
        share.set(other.share.get());
        distance.set(other.distance.get());
        clearance.set(other.clearance.get());
        normal.set(other.normal.get());
    }

    /** What decides, in turn, between hits of the same order. Takes the line of the collider. */
    List<Scalar> tieBreakers(Lookup.Line line) {
        return Stream.of(
                        List.of(clearance.get()),
                        normal.get().axes(),
                        List.of(line.scalar(Line.RANK), line.scalar(Line.NUMBER)))
                .flatMap(List::stream)
                .toList();
    }
}
