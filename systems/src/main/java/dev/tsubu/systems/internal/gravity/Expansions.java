package dev.tsubu.systems.internal.gravity;

import dev.tsubu.engine.ListFormula;
import dev.tsubu.engine.Simulation;
import dev.tsubu.engine.formula.Scalar;
import dev.tsubu.engine.formula.Vec;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Stream;

/**
 * One worker's formulas for the field of Plummer's softened potential, 1/√(r² + ε²). A cell acts through its moments.
 * About a cell's centre the field is a Taylor series of the second degree, whose terms are the field and its first and
 * second derivatives. The two expansions together keep all that is of the second order in the opening angle.
 *
 * <p>In the arrays of a series, the centre comes first and the terms follow.
 */
final class Expansions {
    static final int FIRST_TERM = 3;

    /** The most terms: 3, 6 and 10 in 3D, since the derivatives are symmetric. */
    static final int TERMS = 19;

    /** The sum after those of the field, in {@link #withSquares}. */
    static final int SQUARES = 3;

    /** A float that this is added to loses its fraction. */
    private static final float ROUNDER = 0x1.8p23f;

    /** The field of bodies. */
    final ListFormula ofBodies;

    /** The field of cells. */
    final ListFormula ofCells;

    /** The derivatives of the field of cells. */
    final ListFormula derivatives;

    /** A series about another centre. */
    final ListFormula shift;

    /** The value of a series. */
    final ListFormula evaluate;

    private final int dimensions;
    private final boolean dipoles;
    private final Sources sources;

    /** The axes of each term, in rising order. */
    private final List<List<Integer>> terms = new ArrayList<>();

    /**
     * The formulas hold for as long as the sources wrap, or do not. Without {@code dipoles} all sources must have one sign,
     * which leaves none about the centre.
     */
    Expansions(Simulation simulation, boolean dipoles, Sources sources) {
        dimensions = simulation.dimensions();
        this.dipoles = dipoles;
        this.sources = sources;
        for (int rank = 1; rank <= 3; rank++) {
            listTerms(List.of(), 0, rank);
        }
        ofBodies = new ListFormula(simulation, pair -> pair.add(0, pull(pair, sources)));
        ofCells = new ListFormula(simulation, this::ofCells);
        derivatives = new ListFormula(simulation, this::derivatives);
        shift = new ListFormula(simulation, pair -> move(pair, terms.size()));
        evaluate = new ListFormula(simulation, pair -> move(pair, dimensions));
    }

    /** Makes a formula for the field of bodies, which also sums the squares of their pulls. */
    static ListFormula withSquares(Simulation simulation, Sources sources) {
        return new ListFormula(simulation, pair -> {
            Vec pull = pull(pair, sources);
            pair.add(0, pull);
            pair.add(SQUARES, pull.lengthSquared());
        });
    }

    private void listTerms(List<Integer> axes, int least, int rank) {
        if (axes.size() == rank) {
            terms.add(axes);
            return;
        }
        for (int axis = least; axis < dimensions; axis++) {
            listTerms(Stream.concat(axes.stream(), Stream.of(axis)).toList(), axis, rank);
        }
    }

    private int term(int... axes) {
        return terms.indexOf(Arrays.stream(axes).sorted().boxed().toList());
    }

    /** In a box that wraps it leads to the nearest image. A tie rounds to even, which keeps the two ways opposite. */
    private static Vec offset(ListFormula.Pair pair, Sources sources) {
        Vec offset = pair.other().vec(Tree.CENTRE).sub(pair.own().vec(Tree.CENTRE));
        if (!sources.wraps()) {
            return offset;
        }
        return Vec.of(offset.dimensions(), axis -> {
            Scalar turns = offset.get(axis).mul(pair.shared(() -> 1 / sources.period[axis]));
            return offset.get(axis).sub(turns.add(ROUNDER).sub(ROUNDER).mul(pair.shared(() -> sources.period[axis])));
        });
    }

    private static Scalar softSquare(ListFormula.Pair pair, Sources sources) {
        return offset(pair, sources).lengthSquared().add(pair.shared(() -> sources.softeningSquared));
    }

    private Scalar inverseDistance(ListFormula.Pair pair) {
        return Scalar.of(1).div(softSquare(pair, sources).sqrt());
    }

    private static Vec pull(ListFormula.Pair pair, Sources sources) {
        Scalar square = softSquare(pair, sources);
        return offset(pair, sources).mul(pair.other().get(Sources.SOURCE).div(square.mul(square.sqrt())));
    }

    /**
     * The offset is divided by its square before it meets a moment, so that no high power of the distance overflows. Only the
     * last product needs the square root, which so holds nothing up.
     */
    private void ofCells(ListFormula.Pair pair) {
        Scalar square = softSquare(pair, sources);
        Scalar inverseSquare = Scalar.of(1).div(square);
        Vec inverse = offset(pair, sources).mul(inverseSquare);
        Vec across = Vec.of(
                dimensions,
                i -> Vec.of(dimensions, j -> pair.other().get(Tree.quadrupole(i, j)))
                        .dot(inverse));
        Scalar along = pair.other()
                .get(Tree.MONOPOLE)
                .sub(pair.other().get(Tree.HALF_TRACE).mul(inverseSquare))
                .add(across.dot(inverse).mul(2.5f));
        if (dipoles) {
            Vec dipole = pair.other().vec(Tree.DIPOLE);
            along = along.sub(dipole.dot(inverse).mul(3));
            across = across.sub(dipole);
        }
        pair.add(
                0,
                offset(pair, sources)
                        .mul(along)
                        .sub(across)
                        .mul(inverseSquare.mul(square.sqrt()).mul(inverseSquare)));
    }

    private void derivatives(ListFormula.Pair pair) {
        Scalar inverse = inverseDistance(pair);
        Scalar inverseSquare = inverse.squared();
        Vec toward = offset(pair, sources).mul(inverse);
        Scalar tide = pair.other().get(Tree.MONOPOLE).mul(inverse).mul(inverseSquare);
        Scalar outer = tide.mul(3);
        Vec inner = toward.mul(outer.mul(inverse));
        Vec dipole = pair.other().vec(Tree.DIPOLE).mul(inverseSquare.squared().mul(3));
        if (dipoles) {
            outer = outer.sub(dipole.dot(toward).mul(5));
            tide = tide.sub(dipole.dot(toward));
        }
        for (int i = 0; i < dimensions; i++) {
            for (int j = i; j < dimensions; j++) {
                Scalar product = toward.get(i).mul(toward.get(j));
                Scalar first = product.mul(outer);
                if (dipoles) {
                    first = first.add(
                            dipole.get(i).mul(toward.get(j)).add(dipole.get(j).mul(toward.get(i))));
                }
                pair.add(term(i, j), i == j ? first.sub(tide) : first);
                for (int k = j; k < dimensions; k++) {
                    Scalar second = product.mul(inner.get(k).mul(5));
                    if (i == j || j == k) {
                        second = second.sub(i == k ? inner.get(i).mul(3) : inner.get(i == j ? k : i));
                    }
                    pair.add(term(i, j, k), second);
                }
            }
        }
    }

    /** Adds the first so many terms of the other's series, taken about the own centre. */
    private void move(ListFormula.Pair pair, int count) {
        Vec by = pair.own().vec(Tree.CENTRE).sub(pair.other().vec(Tree.CENTRE));
        for (int term = 0; term < count; term++) {
            List<Integer> axes = terms.get(term);
            int i = axes.get(0);
            Scalar value = pair.other().get(FIRST_TERM + term);
            if (axes.size() == 1) {
                Vec meanSlope = Vec.of(
                        dimensions,
                        j -> pair.other().get(FIRST_TERM + term(i, j)).add(bend(pair, i, j, by.mul(0.5f))));
                value = value.add(meanSlope.dot(by));
            } else if (axes.size() == 2) {
                value = value.add(bend(pair, i, axes.get(1), by.mul(0.5f)).mul(2));
            }
            pair.add(term, value);
        }
    }

    /** How much a first derivative changes over an offset. */
    private Scalar bend(ListFormula.Pair pair, int i, int j, Vec by) {
        return Vec.of(dimensions, k -> pair.other().get(FIRST_TERM + term(i, j, k)))
                .dot(by);
    }
}
