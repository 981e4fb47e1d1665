package dev.tsubu.systems.internal.matter;

import dev.tsubu.engine.state.Stored;

/** Cuts a cloud of points into zones for {@link Batches}, with about as many in each. */
@Stored("slabs")
final class Slabs {
    private static final int POINTS_PER_ZONE = 1200;
    private static final int PAIRS_PER_ZONE = 5000;
    private static final int MOST_ZONES = 64;

    /** An even cloud lies within this many standard deviations of its middle. */
    private static final double SPREAD = Math.sqrt(3);

    private transient int[] zoneOfPoint = new int[0];
    private transient int zones;

    @Stored("cut axis")
    private int cutAxis;

    @Stored("cut middle")
    private double cutMiddle;

    @Stored("cut deviation")
    private double cutDeviation;

    int zones() {
        return zones;
    }

    int[] zoneOfPoint() {
        return zoneOfPoint;
    }

    /**
     * Assigns the zones. Runs of numbers are best, if few pairs reach past the next run, since each thread then keeps to
     * the bodies that it already has in cache. Failing that they are slices in space.
     */
    void assign(float[] points, int stride, int count, int[] pairs, int pairCount, boolean afresh) {
        // A multiple of four gives two threads the same number of batches in both rounds.
        int most = Math.max(
                1,
                Math.min(
                        MOST_ZONES,
                        Math.max(count / POINTS_PER_ZONE, Math.min(pairCount / PAIRS_PER_ZONE, 4)) / 4 * 4));
        zoneOfPoint = Room.of(zoneOfPoint, count);
        for (zones = most; zones >= Math.min(most, Math.max(4, most / 2)); zones /= 2) {
            for (int i = 0; i < count; i++) {
                zoneOfPoint[i] = (int) ((long) i * zones / count);
            }
            int far = 0;
            for (int at = 0; at < pairCount * Pairs.STRIDE; at += Pairs.STRIDE) {
                far += Math.abs(zoneOfPoint[pairs[at]] - zoneOfPoint[pairs[at + 1]]) > 1 ? 1 : 0;
            }
            if (far <= pairCount / 50) {
                return;
            }
        }
        zones = most;
        slice(points, stride, count, afresh);
    }

    /** Unless it is to start afresh, it keeps the last slices while they fit, and so the order of solving. */
    private void slice(float[] points, int stride, int count, boolean afresh) {
        int widest = 0;
        double middle = 0;
        double deviation = 0;
        double misfit = 0;
        for (int axis = 0; axis < 3 && zones > 1; axis++) {
            double sum = 0;
            double squares = 0;
            for (int i = 0; i < count; i++) {
                double offset = (double) points[i * stride + axis] - points[axis];
                sum += offset;
                squares += offset * offset;
            }
            double along = Math.sqrt(squares / count - sum * sum / count / count);
            if (axis == cutAxis) {
                misfit = Math.abs(along - cutDeviation) + Math.abs(points[axis] + sum / count - cutMiddle);
            }
            if (along > deviation) {
                widest = axis;
                middle = points[axis] + sum / count;
                deviation = along;
            }
        }
        if (afresh || !(misfit < 0.15 * deviation) || deviation > 1.5 * cutDeviation) {
            cutAxis = widest;
            cutMiddle = middle;
            cutDeviation = deviation;
        }
        double zonesPerMetre = zones / (2 * SPREAD * cutDeviation);
        for (int i = 0; i < count; i++) {
            zoneOfPoint[i] = Math.max(0, Math.min(zones - 1, (int)
                    ((points[i * stride + cutAxis] - cutMiddle) * zonesPerMetre + zones / 2.0)));
        }
    }
}
