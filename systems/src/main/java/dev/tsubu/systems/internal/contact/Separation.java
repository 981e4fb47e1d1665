package dev.tsubu.systems.internal.contact;

import dev.tsubu.engine.ArrayFormula;
import dev.tsubu.engine.Simulation;
import dev.tsubu.engine.formula.Scalar;
import dev.tsubu.engine.formula.Vec;
import dev.tsubu.systems.internal.matter.Batches;
import dev.tsubu.systems.internal.matter.Bodies;
import dev.tsubu.systems.internal.matter.Pairs;

/** One worker's means to push a block of pairs apart, with Coulomb friction. */
final class Separation {
    /** The speed, in m/s, at which particles that start inside each other part. */
    private static final float PARTING_SPEED = 4;

    // The arrays. Three have an axis each, and the offset becomes the impulse.
    private static final int OFFSET = 0;
    private static final int MOVE = 3;
    private static final int ANCHOR = 6;
    private static final int TOUCH = 9;
    private static final int MOBILITY = 10;
    private static final int FRICTION = 11;

    private final float[][] arrays = new float[FRICTION + 1][Batches.BLOCK];
    private final ArrayFormula formula;
    private final int dimensions;
    private float dt;

    Separation(Simulation simulation) {
        formula = new ArrayFormula(simulation, this::define);
        dimensions = simulation.dimensions();
    }

    /** The coefficient of each pair of the next block, for the caller to fill in. */
    float[] friction() {
        return arrays[FRICTION];
    }

    /** It reads in several loops, since one with all the arrays would have more than the processor has registers. */
    void solve(Bodies bodies, Pairs pairs, int from, int count) {
        dt = bodies.dt();
        for (int axis = 0; axis < dimensions; axis++) {
            readAxis(bodies.data(), pairs.bodies(), from, count, axis);
            System.arraycopy(pairs.anchors(axis), from, arrays[ANCHOR + axis], 0, count);
        }
        readSums(bodies.data(), pairs.bodies(), from, count);
        partCoincident(pairs.bodies(), from, count);
        formula.run(arrays, count);
        for (int axis = 0; axis < dimensions; axis++) {
            System.arraycopy(arrays[ANCHOR + axis], 0, pairs.anchors(axis), from, count);
        }
        write(bodies.data(), pairs.bodies(), from, count);
    }

    private void define(ArrayFormula.Element element) {
        ArrayFormula.Place pair = element.own();
        Scalar distance = pair.vec(OFFSET).safeLength();
        Vec normal = pair.vec(OFFSET).div(distance);
        Scalar quickest = element.shared(() -> PARTING_SPEED * dt).sub(normal.dot(pair.vec(MOVE)));
        Scalar push = pair.get(TOUCH).sub(distance).min(quickest).max(0);
        // Friction takes back the slide since the pair last stuck, as far as Coulomb's law allows. Taking back only
        // this substep's would let a heap creep, since each contact undoes part of what the others held.
        Vec slide = pair.vec(ANCHOR).sub(normal.mul(normal.dot(pair.vec(ANCHOR))));
        Vec held = slide.limit(pair.get(FRICTION).mul(push));
        pair.set(ANCHOR, pair.vec(OFFSET).add(held));
        pair.set(OFFSET, normal.mul(push).add(held).div(pair.get(MOBILITY).add(1e-15f)));
    }

    private void readAxis(float[] body, int[] pair, int from, int count, int axis) {
        float[] offset = arrays[OFFSET + axis];
        float[] move = arrays[MOVE + axis];
        for (int i = 0; i < count; i++) {
            int a = pair[(from + i) * Pairs.STRIDE] * Bodies.STRIDE + axis;
            int b = pair[(from + i) * Pairs.STRIDE + 1] * Bodies.STRIDE + axis;
            float along = Bodies.moveApart(body, a, b, 0);
            offset[i] = Bodies.apart(body, a, b, 0);
            move[i] = along;
        }
    }

    private void readSums(float[] body, int[] pair, int from, int count) {
        float[] touch = arrays[TOUCH];
        float[] mobility = arrays[MOBILITY];
        for (int i = 0; i < count; i++) {
            int a = pair[(from + i) * Pairs.STRIDE] * Bodies.STRIDE;
            int b = pair[(from + i) * Pairs.STRIDE + 1] * Bodies.STRIDE;
            float sum = body[a + Bodies.INVERSE_MASS] + body[b + Bodies.INVERSE_MASS];
            touch[i] = body[a + Bodies.RADIUS] + body[b + Bodies.RADIUS];
            mobility[i] = sum;
        }
    }

    private void partCoincident(int[] pair, int from, int count) {
        float[] x = arrays[OFFSET];
        float[] y = arrays[OFFSET + 1];
        float[] z = arrays[OFFSET + 2];
        for (int i = 0; i < count; i++) {
            if (x[i] * x[i] + y[i] * y[i] + z[i] * z[i] < 1e-24f) {
                int at = (from + i) * Pairs.STRIDE;
                x[i] = 1e-9f * Bodies.partingX(pair[at], pair[at + 1]);
                y[i] = 1e-9f * Bodies.partingY(pair[at], pair[at + 1]);
            }
        }
    }

    private void write(float[] body, int[] pair, int from, int count) {
        float[] x = arrays[OFFSET];
        float[] y = arrays[OFFSET + 1];
        float[] z = arrays[OFFSET + 2];
        // Each pair is read a turn early: some processors hold a load back until earlier stores have addresses.
        int nextA = pair[from * Pairs.STRIDE];
        int nextB = pair[from * Pairs.STRIDE + 1];
        for (int i = 0; i < count; i++) {
            int a = nextA * Bodies.STRIDE;
            int b = nextB * Bodies.STRIDE;
            nextA = pair[(from + i + 1) * Pairs.STRIDE];
            nextB = pair[(from + i + 1) * Pairs.STRIDE + 1];
            Bodies.pushApart(body, a, b, 1, x[i], y[i], z[i]);
        }
    }
}
