package dev.tsubu.engine.internal.grid;

/**
 * Divides a Gaussian blur into passes of three taps, each along one axis. A pass that gives the share w to each of the
 * cells s away adds the variance 2ws². With w = 1/6 it matches the Gaussian's fourth moment too, and no w up to that can
 * overshoot. Once the values are smooth over σ cells the taps may lie 0.7σ apart, so the number of passes grows only with
 * the logarithm of the variance. Taps that are further apart leave a comb on a point that has spread.
 */
final class Blurs {
    private static final double LARGEST_SHARE = 1 / 6.0;
    private static final double REACH = 0.7;

    /** A deviation of so many times the grid's length leaves it level, to the last bit. */
    private static final double LEVELLING = 2;

    /** A pass multiplies the variance by about 1.16, so no grid takes this many. */
    private static final int MOST = 512;

    final int[] axes = new int[MOST];
    final int[] distances = new int[MOST];
    final float[] shares = new float[MOST];
    int count;

    /** Takes the variance along each axis, in cells squared. */
    void plan(CellLayout layout, double[] variances) {
        count = 0;
        for (int axis = 0; axis < variances.length; axis++) {
            int cells = layout.count(axis);
            double wanted = cells == 1 ? 0 : Math.min(variances[axis], LEVELLING * LEVELLING * cells * cells);
            for (double done = 0; done < wanted; ) {
                int distance = (int) Math.max(1, REACH * Math.sqrt(done));
                double most = 2 * LARGEST_SHARE * distance * distance;
                // Either kind of edge repeats after twice the length.
                add(axis, distance % (2 * cells), LARGEST_SHARE * Math.min(1, (wanted - done) / most));
                done += most;
            }
        }
    }

    void add(int axis, int distance, double share) {
        axes[count] = axis;
        distances[count] = distance;
        shares[count++] = (float) share;
    }
}
