package dev.tsubu.systems.link;

import dev.tsubu.engine.ArrayFormula;
import org.jspecify.annotations.Nullable;

/** Links, or bends, that share no body and whose ends lie in runs of a {@link Patch}, so that vectors can solve them. */
final class Band {
    /** A link this many metres too long snaps whatever it is made of, so one lost particle does not take the rest along. */
    private static final float SNAPPING_STRETCH = 1e4f;

    /** For each end, its place in the patch for the first member. */
    final int[] starts;

    /** Null where the run has a gap. */
    final @Nullable Constraint[] members;

    /** One over the stiffness: 0 if it is rigid, and negative if there is nothing to solve. */
    final float[] compliance;

    // For links only: the length at rest, and that at which it tears.
    final float[] rest;
    final float[] longest;

    Band(int[] starts, int count) {
        this.starts = starts;
        members = new Constraint[ArrayFormula.padded(count)];
        compliance = new float[members.length];
        rest = new float[isOfBends() ? 0 : members.length];
        longest = new float[rest.length];
    }

    boolean isOfBends() {
        return starts.length == 3;
    }

    /** Reads what each member is made of, and whether it is still there. */
    void tune() {
        for (int i = 0; i < members.length; i++) {
            Constraint member = members[i];
            if (member == null || !member.holds()) {
                compliance[i] = -1;
                continue;
            }
            Elasticity elasticity = member.elasticity;
            compliance[i] = elasticity.stiffness >= Elasticity.RIGID ? 0 : 1 / Math.abs(elasticity.stiffness);
            if (member instanceof Link link) {
                rest[i] = link.length;
                longest[i] = elasticity.tearStrain > 0
                        ? link.length * (1 + elasticity.tearStrain)
                        : link.length + SNAPPING_STRETCH;
            }
        }
    }
}
