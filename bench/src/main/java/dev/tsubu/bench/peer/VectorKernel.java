package dev.tsubu.bench.peer;

import static dev.tsubu.demos.scenes.Gas.CUTOFF;
import static dev.tsubu.demos.scenes.Gas.SHIFT;
import static dev.tsubu.demos.scenes.ParticleLife.CORE;
import static dev.tsubu.demos.scenes.ParticleLife.HARDNESS;

import jdk.incubator.vector.FloatVector;
import jdk.incubator.vector.VectorMask;
import jdk.incubator.vector.VectorOperators;
import jdk.incubator.vector.VectorSpecies;

/**
 * The two force laws written by hand with the Vector API, a candidate in each lane. The loops call no helpers, since a
 * vector that passes through a call that was not inlined is boxed.
 */
public final class VectorKernel implements CellList.Kernel {
    private static final VectorSpecies<Float> LANES = FloatVector.SPECIES_PREFERRED;

    @Override
    public void life(CellList.Candidates near, float x, float y, float[] table, int line) {
        float[] xs = near.columns[0];
        float[] ys = near.columns[1];
        float[] kinds = near.columns[2];
        FloatVector pullX = FloatVector.zero(LANES);
        FloatVector pullY = pullX;
        for (int j = 0; j < near.count; j += LANES.length()) {
            FloatVector dx = FloatVector.fromArray(LANES, xs, j).sub(x);
            FloatVector dy = FloatVector.fromArray(LANES, ys, j).sub(y);
            FloatVector kind = FloatVector.fromArray(LANES, kinds, j);
            FloatVector liking = FloatVector.broadcast(LANES, table[line])
                    .blend(table[line + 1], kind.eq(1))
                    .blend(table[line + 2], kind.eq(2))
                    .blend(table[line + 3], kind.eq(3))
                    .blend(table[line + 4], kind.eq(4))
                    .blend(table[line + 5], kind.eq(5));
            // The small term keeps the particle's own lane finite.
            FloatVector r = dx.fma(dx, dy.mul(dy).add(1e-12f)).sqrt();
            FloatVector peak = r.sub((1 + CORE) / 2).abs().mul(-2 / (1 - CORE)).add(1);
            FloatVector pull = liking.mul(peak)
                    .blend(r.sub(CORE).mul(HARDNESS / CORE), r.lt(CORE))
                    .blend(0, r.compare(VectorOperators.GT, 1))
                    .div(r);
            pullX = dx.fma(pull, pullX);
            pullY = dy.fma(pull, pullY);
        }
        near.pullX = pullX.reduceLanes(VectorOperators.ADD);
        near.pullY = pullY.reduceLanes(VectorOperators.ADD);
    }

    @Override
    public void gas(CellList.Candidates near, float x, float y, float z) {
        float[] xs = near.columns[0];
        float[] ys = near.columns[1];
        float[] zs = near.columns[2];
        FloatVector zero = FloatVector.zero(LANES);
        FloatVector one = FloatVector.broadcast(LANES, 1f);
        FloatVector pullX = zero;
        FloatVector pullY = zero;
        FloatVector pullZ = zero;
        FloatVector potential = zero;
        for (int j = 0; j < near.count; j += LANES.length()) {
            FloatVector dx = FloatVector.fromArray(LANES, xs, j).sub(x);
            FloatVector dy = FloatVector.fromArray(LANES, ys, j).sub(y);
            FloatVector dz = FloatVector.fromArray(LANES, zs, j).sub(z);
            FloatVector square = dx.fma(dx, dy.fma(dy, dz.mul(dz)));
            VectorMask<Float> counts = square.lt(CUTOFF * CUTOFF).and(zero.lt(square));
            FloatVector second = zero.blend(one.div(square), counts);
            FloatVector sixth = second.mul(second).mul(second);
            FloatVector pull = sixth.sub(0.5f).mul(sixth).mul(second);
            pullX = dx.fma(pull, pullX);
            pullY = dy.fma(pull, pullY);
            pullZ = dz.fma(pull, pullZ);
            potential = sixth.fma(sixth.sub(one), potential).sub(zero.blend(SHIFT / 4, counts));
        }
        near.pullX = -48 * pullX.reduceLanes(VectorOperators.ADD);
        near.pullY = -48 * pullY.reduceLanes(VectorOperators.ADD);
        near.pullZ = -48 * pullZ.reduceLanes(VectorOperators.ADD);
        near.potential = 4 * potential.reduceLanes(VectorOperators.ADD);
    }
}
