package dev.tsubu.systems.matter;

/** Arithmetic over a block of constraints. Each loop is short and has no branch, or C2 would not vectorise it. */
public final class Lanes {
    private Lanes() {}

    /** Writes each vector's length, never quite zero. */
    public static void length(float[] x, float[] y, float[] z, float[] out, int count) {
        for (int i = 0; i < count; i++) {
            out[i] = (float) Math.sqrt(x[i] * x[i] + y[i] * y[i] + z[i] * z[i] + 1e-30f);
        }
    }

    public static void dot(float[] x, float[] y, float[] z, float[] u, float[] v, float[] w, float[] out, int count) {
        for (int i = 0; i < count; i++) {
            out[i] = x[i] * u[i] + y[i] * v[i] + z[i] * w[i];
        }
    }

    public static void divide(float[] x, float[] y, float[] z, float[] divisor, int count) {
        divide(x, divisor, count);
        divide(y, divisor, count);
        divide(z, divisor, count);
    }

    private static void divide(float[] values, float[] divisor, int count) {
        for (int i = 0; i < count; i++) {
            values[i] /= divisor[i];
        }
    }

    /** Writes a·x + b·y. */
    public static void combine(float[] a, float[] x, float[] b, float[] y, float[] out, int count) {
        for (int i = 0; i < count; i++) {
            out[i] = a[i] * x[i] + b[i] * y[i];
        }
    }

    public static void subtractScaled(float[] values, float[] taken, float[] scale, int count) {
        for (int i = 0; i < count; i++) {
            values[i] -= taken[i] * scale[i];
        }
    }
}
