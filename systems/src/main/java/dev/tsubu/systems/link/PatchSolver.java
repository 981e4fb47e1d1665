package dev.tsubu.systems.link;

import dev.tsubu.engine.ArrayFormula;
import dev.tsubu.engine.Simulation;
import dev.tsubu.engine.formula.Mask;
import dev.tsubu.engine.formula.Scalar;
import dev.tsubu.engine.formula.Vec;
import dev.tsubu.systems.internal.matter.Bodies;
import java.util.Arrays;
import java.util.List;

/**
 * One worker's means to solve patches, by XPBD (Macklin, Müller and Chentanez). Compliance is scaled by the substep's
 * square, which is what keeps a stiffness in N/m the same at any number of substeps.
 */
final class PatchSolver {
    /** A rigid link is corrected by this much more than its error, since its neighbours pull some of it back. At 1.24 some cloths with rigid diagonals burst. */
    private static final float OVER_RELAXATION = 1.2f;

    // The arrays. The first are the patch's bodies, in the order that Bodies has their values.
    private static final int COMPLIANCE = Bodies.RADIUS;
    private static final int REST = COMPLIANCE + 1;
    private static final int LONGEST = COMPLIANCE + 2;
    private static final int TORN = COMPLIANCE + 3;
    private static final int ZEROS = COMPLIANCE + 4;

    private final float[][] arrays = new float[ZEROS + 1][0];
    private final ArrayFormula stretch;
    private final ArrayFormula bend;
    /** What turns a compliance into an inverse mass. */
    private float softening;

    PatchSolver(Simulation simulation) {
        stretch = new ArrayFormula(simulation, this::stretch);
        bend = new ArrayFormula(simulation, this::bend);
    }

    /** Solves a patch with the impulse of so many substeps, and lists the links that tear. */
    void solve(Patch patch, Bodies bodies, int[] bodyOf, int substeps, List<Link> torn) {
        softening = 1 / (bodies.dt() * bodies.dt() * substeps);
        if (arrays[ZEROS].length < patch.size()) {
            Arrays.setAll(arrays, array -> new float[2 * patch.size()]);
        }
        copyIn(patch, bodies.data(), bodyOf);
        for (int i = 0; i < patch.bands().size(); i++) {
            Band band = patch.bands().get(i);
            arrays[COMPLIANCE] = band.compliance;
            if (band.isOfBends()) {
                bend.run(arrays, band.members.length, band.starts);
            } else {
                arrays[REST] = band.rest;
                arrays[LONGEST] = band.longest;
                stretch.run(arrays, band.members.length, band.starts);
                noteTorn(band, torn);
            }
        }
        copyOut(patch, bodies.data(), bodyOf);
    }

    private void stretch(ArrayFormula.Element link) {
        ArrayFormula.Place a = link.end(0);
        ArrayFormula.Place b = link.end(1);
        Scalar compliance = link.own().get(COMPLIANCE);
        Vec offset = apart(a, b);
        Scalar length = offset.safeLength();

        Scalar mobility =
                a.get(Bodies.INVERSE_MASS).add(b.get(Bodies.INVERSE_MASS)).add(softness(link));
        Scalar error =
                link.own().get(REST).sub(length).mul(compliance.equalTo(0).select(OVER_RELAXATION, 1));
        Mask holds = length.atMost(link.own().get(LONGEST));
        Mask present = compliance.atLeast(0);
        Vec impulse = where(present.and(holds), offset.mul(error.div(length.mul(mobility))));
        push(a, impulse, a.get(Bodies.INVERSE_MASS));
        push(b, impulse, b.get(Bodies.INVERSE_MASS).negate());
        link.own().set(TORN, holds.select(Scalar.of(0), present.select(1, 0)));
    }

    /** A bend's constraint is linear, so it needs no square root, and is as stiff near straight as far from it. */
    private void bend(ArrayFormula.Element joint) {
        ArrayFormula.Place a = joint.end(0);
        ArrayFormula.Place middle = joint.end(1);
        ArrayFormula.Place b = joint.end(2);
        Scalar compliance = joint.own().get(COMPLIANCE);
        Scalar mobility = a.get(Bodies.INVERSE_MASS)
                .add(middle.get(Bodies.INVERSE_MASS).mul(4))
                .add(b.get(Bodies.INVERSE_MASS))
                .add(softness(joint));
        Vec impulse = where(
                compliance.atLeast(0), apart(middle, a).add(apart(middle, b)).div(mobility));
        push(a, impulse, a.get(Bodies.INVERSE_MASS));
        push(b, impulse, b.get(Bodies.INVERSE_MASS));
        push(middle, impulse, middle.get(Bodies.INVERSE_MASS).mul(-2));
    }

    /** It is never quite zero, so that a constraint between pins divides by something. */
    private Scalar softness(ArrayFormula.Element constraint) {
        return constraint
                .own()
                .get(COMPLIANCE)
                .mul(constraint.shared(() -> softening))
                .add(1e-15f);
    }

    /** The starts are subtracted first, which loses nothing. */
    private static Vec apart(ArrayFormula.Place a, ArrayFormula.Place b) {
        return a.vec(Bodies.START)
                .sub(b.vec(Bodies.START))
                .add(a.vec(Bodies.MOVE).sub(b.vec(Bodies.MOVE)));
    }

    /** A band's gaps and padding lie over any bodies, or none, and must leave them be whatever they hold. */
    private static Vec where(Mask condition, Vec impulse) {
        return impulse.map(axis -> condition.select(axis, Scalar.of(0)));
    }

    private static void push(ArrayFormula.Place body, Vec impulse, Scalar scale) {
        body.set(Bodies.MOVE, body.vec(Bodies.MOVE).add(impulse.mul(scale)));
    }

    private void noteTorn(Band band, List<Link> torn) {
        int count = band.members.length;
        for (int i = Arrays.mismatch(arrays[TORN], 0, count, arrays[ZEROS], 0, count); i >= 0 && i < count; i++) {
            if (arrays[TORN][i] != 0 && band.members[i] instanceof Link link) {
                band.compliance[i] = -1;
                torn.add(link);
            }
        }
    }

    private void copyIn(Patch patch, float[] data, int[] bodyOf) {
        int[] numbers = patch.numbers();
        int[] places = patch.places();
        float[] startX = arrays[Bodies.START];
        float[] startY = arrays[Bodies.START + 1];
        float[] startZ = arrays[Bodies.START + 2];
        float[] inverseMass = arrays[Bodies.INVERSE_MASS];
        float[] moveX = arrays[Bodies.MOVE];
        float[] moveY = arrays[Bodies.MOVE + 1];
        float[] moveZ = arrays[Bodies.MOVE + 2];
        for (int i = 0; i < numbers.length; i++) {
            int at = bodyOf[numbers[i]] * Bodies.STRIDE;
            int place = places[i];
            startX[place] = data[at + Bodies.START];
            startY[place] = data[at + Bodies.START + 1];
            startZ[place] = data[at + Bodies.START + 2];
            inverseMass[place] = data[at + Bodies.INVERSE_MASS];
            moveX[place] = data[at + Bodies.MOVE];
            moveY[place] = data[at + Bodies.MOVE + 1];
            moveZ[place] = data[at + Bodies.MOVE + 2];
        }
    }

    private void copyOut(Patch patch, float[] data, int[] bodyOf) {
        int[] numbers = patch.numbers();
        int[] places = patch.places();
        float[] moveX = arrays[Bodies.MOVE];
        float[] moveY = arrays[Bodies.MOVE + 1];
        float[] moveZ = arrays[Bodies.MOVE + 2];
        for (int i = 0; i < numbers.length; i++) {
            int at = bodyOf[numbers[i]] * Bodies.STRIDE + Bodies.MOVE;
            int place = places[i];
            data[at] = moveX[place];
            data[at + 1] = moveY[place];
            data[at + 2] = moveZ[place];
        }
    }
}
