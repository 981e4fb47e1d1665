package dev.tsubu.systems.link;

import dev.tsubu.engine.Group;
import dev.tsubu.engine.Pace;
import dev.tsubu.engine.formula.Scalar;
import dev.tsubu.engine.setting.Range;
import dev.tsubu.engine.setting.Setting;
import java.util.List;
import java.util.stream.IntStream;
import org.joml.Vector3fc;

/** Makes ropes and chains: particles in a line, each linked to the next. */
public final class Rope {
    private Rope() {}

    /**
     * Adds a rope of so many points from one place to another, and returns its links. Its rows follow one another, and its group's substeps are raised to suit it.
     * If it is longer than the distance it starts as a V that hangs down.
     *
     * @param axialStiffness the force that would double its length, EA, in newtons, or {@link Elasticity#RIGID}
     * @param bendingStiffness EI, in N·m²; 0 for a chain
     */
    public static List<Link> string(
            Group group,
            Vector3fc from,
            Vector3fc to,
            int points,
            float length,
            float axialStiffness,
            float bendingStiffness) {
        new Range(2, 1e7, "").check("The number of a rope's points", points);
        new Range(1e-6, Setting.LIMIT, "m").check("A rope's length", length);
        Range stiffness = new Range(0, Elasticity.RIGID, "");
        float piece = length / (points - 1);
        Elasticity along = new Elasticity((float) Math.min(
                Elasticity.RIGID,
                stiffness.check("A rope's axial stiffness", axialStiffness)
                        / (axialStiffness == Elasticity.RIGID ? 1 : piece)));
        Elasticity across = new Elasticity((float) Math.min(
                Elasticity.RIGID,
                stiffness.check("A rope's bending stiffness", bendingStiffness) / (piece * piece * piece)));
        Links owner = Links.of(group);
        // A pull travels about one link in a substep, so a longer chain needs more of them to stay taut.
        owner.substeps = Math.max(owner.substeps, Math.min(Pace.MAX_SUBSTEPS, points / 2));
        float sag = (float) Math.sqrt(Math.max(0, length * length - from.distanceSquared(to))) / 2;
        int first = group.spawn(points, p -> {
            Scalar share = p.birthIndex().div(points - 1);
            Scalar drop = share.min(share.complement()).mul(2 * sag);
            p.setPosition(p.vec(from).lerp(p.vec(to), share).sub(p.vec(0, 1, 0).mul(drop)));
        });
        List<Link> links = IntStream.range(first, first + points - 1)
                .mapToObj(row -> Links.join(group, row, group, row + 1, piece, along))
                .toList();
        for (int i = 1; bendingStiffness > 0 && i < links.size(); i++) {
            owner.bend(links.get(i - 1), links.get(i), across);
        }
        return links;
    }
}
