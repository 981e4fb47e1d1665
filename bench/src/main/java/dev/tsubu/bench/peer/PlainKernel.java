package dev.tsubu.bench.peer;

import static dev.tsubu.demos.scenes.Gas.CUTOFF;
import static dev.tsubu.demos.scenes.Gas.SHIFT;
import static dev.tsubu.demos.scenes.ParticleLife.CORE;
import static dev.tsubu.demos.scenes.ParticleLife.HARDNESS;

/** The two force laws in plain Java. A candidate that is out of reach costs only its squared distance. */
public final class PlainKernel implements CellList.Kernel {
    @Override
    public void life(CellList.Candidates near, float x, float y, float[] table, int line) {
        float[] xs = near.columns[0];
        float[] ys = near.columns[1];
        float[] kinds = near.columns[2];
        float pullX = 0;
        float pullY = 0;
        for (int j = 0; j < near.count; j++) {
            float dx = xs[j] - x;
            float dy = ys[j] - y;
            float square = dx * dx + dy * dy;
            if (square <= 1 && square > 0) {
                float r = (float) Math.sqrt(square);
                float pull = r < CORE
                        ? (r - CORE) * (HARDNESS / CORE)
                        : table[line + (int) kinds[j]] * (1 - Math.abs(2 * r - (1 + CORE)) * (1 / (1 - CORE)));
                pull /= r;
                pullX += dx * pull;
                pullY += dy * pull;
            }
        }
        near.pullX = pullX;
        near.pullY = pullY;
    }

    @Override
    public void gas(CellList.Candidates near, float x, float y, float z) {
        float[] xs = near.columns[0];
        float[] ys = near.columns[1];
        float[] zs = near.columns[2];
        float pullX = 0;
        float pullY = 0;
        float pullZ = 0;
        float potential = 0;
        for (int j = 0; j < near.count; j++) {
            float dx = xs[j] - x;
            float dy = ys[j] - y;
            float dz = zs[j] - z;
            float square = dx * dx + dy * dy + dz * dz;
            if (square <= CUTOFF * CUTOFF && square > 0) {
                float second = 1 / square;
                float sixth = second * second * second;
                float pull = (24 - 48 * sixth) * sixth * second;
                pullX += dx * pull;
                pullY += dy * pull;
                pullZ += dz * pull;
                potential += 4 * sixth * (sixth - 1) - SHIFT;
            }
        }
        near.pullX = pullX;
        near.pullY = pullY;
        near.pullZ = pullZ;
        near.potential = potential;
    }
}
