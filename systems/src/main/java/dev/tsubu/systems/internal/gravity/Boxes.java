package dev.tsubu.systems.internal.gravity;

import static dev.tsubu.systems.internal.gravity.Sources.STRIDE;

/** Bounding boxes that lie in float arrays: the least x, y and z, and then the greatest. */
final class Boxes {
    static final int HIGH = 3;
    static final int SIZE = 6;

    /** A box this small is far inside the least softening, and is not worth dividing. */
    static final float POINT = 0x1p-40f;

    private Boxes() {}

    /** Writes the box of a run of bodies. */
    static void measure(float[] bodies, int from, int to, float[] box, int at) {
        float lowX = Float.MAX_VALUE;
        float lowY = lowX;
        float lowZ = lowX;
        float highX = -lowX;
        float highY = -lowX;
        float highZ = -lowX;
        for (int i = from * STRIDE; i < to * STRIDE; i += STRIDE) {
            lowX = Math.min(lowX, bodies[i]);
            highX = Math.max(highX, bodies[i]);
            lowY = Math.min(lowY, bodies[i + 1]);
            highY = Math.max(highY, bodies[i + 1]);
            lowZ = Math.min(lowZ, bodies[i + 2]);
            highZ = Math.max(highZ, bodies[i + 2]);
        }
        box[at] = lowX;
        box[at + 1] = lowY;
        box[at + 2] = lowZ;
        box[at + HIGH] = highX;
        box[at + HIGH + 1] = highY;
        box[at + HIGH + 2] = highZ;
    }

    /** Writes the box round two others. */
    static void join(float[] one, int oneAt, float[] other, int otherAt, float[] box, int at) {
        for (int axis = 0; axis < 3; axis++) {
            box[at + axis] = Math.min(one[oneAt + axis], other[otherAt + axis]);
            box[at + HIGH + axis] = Math.max(one[oneAt + HIGH + axis], other[otherAt + HIGH + axis]);
        }
    }
}
