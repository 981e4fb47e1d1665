package dev.tsubu.systems.internal.gravity;

import static dev.tsubu.systems.internal.gravity.Sources.STRIDE;

/** Bounding boxes that lie in float arrays: the least x, y and z, and then the greatest. */
final class Boxes {
    static final int HIGH = 3;
    static final int SIZE = 6;

    /** A box this small is far inside the least softening, and is not worth dividing. */
    static final float POINT = 0x1p-40f;

    private Boxes() {}

    /** Writes the box of a run of bodies. It compares ints, whose least and greatest are several times as quick to find. */
    static void measure(float[] bodies, int from, int to, float[] box, int at) {
        int lowX = rank(Float.MAX_VALUE), lowY = lowX, lowZ = lowX;
        int highX = rank(-Float.MAX_VALUE), highY = highX, highZ = highX;
        for (int i = from * STRIDE; i < to * STRIDE; i += STRIDE) {
            int x = rank(bodies[i]);
            int y = rank(bodies[i + 1]);
            int z = rank(bodies[i + 2]);
            lowX = Math.min(lowX, x);
            highX = Math.max(highX, x);
            lowY = Math.min(lowY, y);
            highY = Math.max(highY, y);
            lowZ = Math.min(lowZ, z);
            highZ = Math.max(highZ, z);
        }
        box[at] = ranked(lowX);
        box[at + 1] = ranked(lowY);
        box[at + 2] = ranked(lowZ);
        box[at + HIGH] = ranked(highX);
        box[at + HIGH + 1] = ranked(highY);
        box[at + HIGH + 2] = ranked(highZ);
    }

    /** Returns an int that rises with the float. */
    private static int rank(float value) {
        return mirrorIfNegative(Float.floatToRawIntBits(value));
    }

    private static float ranked(int rank) {
        return Float.intBitsToFloat(mirrorIfNegative(rank));
    }

    private static int mirrorIfNegative(int bits) {
        return bits ^ (bits >> 31 >>> 1);
    }

    /** Writes the box round two others. */
    static void join(float[] one, int oneAt, float[] other, int otherAt, float[] box, int at) {
        for (int axis = 0; axis < 3; axis++) {
            box[at + axis] = Math.min(one[oneAt + axis], other[otherAt + axis]);
            box[at + HIGH + axis] = Math.max(one[oneAt + HIGH + axis], other[otherAt + HIGH + axis]);
        }
    }
}
