package dev.tsubu.systems.matter;

/** Cuts a cloud of points into zones for {@link Batches}: slices across its widest axis, with about as many in each. */
final class Slabs {
    private static final int POINTS_PER_ZONE = 1200;
    private static final int MOST_ZONES = 64;

    /** An even cloud lies within this many standard deviations of its middle. */
    private static final double SPREAD = Math.sqrt(3);

    private int[] zoneOfPoint = new int[0];
    private int zones;

    int zones() {
        return zones;
    }

    int[] zoneOfPoint() {
        return zoneOfPoint;
    }

    void cut(float[] points, int stride, int count) {
        // A multiple of four gives two threads the same number of batches in both rounds.
        zones = Math.max(1, Math.min(MOST_ZONES, count / POINTS_PER_ZONE / 4 * 4));
        zoneOfPoint = Room.of(zoneOfPoint, count);
        int widest = 0;
        double middle = 0;
        double deviation = 0;
        for (int axis = 0; axis < 3 && zones > 1; axis++) {
            double sum = 0;
            double squares = 0;
            for (int i = 0; i < count; i++) {
                double offset = (double) points[i * stride + axis] - points[axis];
                sum += offset;
                squares += offset * offset;
            }
            double along = Math.sqrt(squares / count - sum * sum / count / count);
            if (along > deviation) {
                widest = axis;
                middle = points[axis] + sum / count;
                deviation = along;
            }
        }
        double zonesPerMetre = zones / (2 * SPREAD * deviation);
        for (int i = 0; i < count; i++) {
            zoneOfPoint[i] = Math.max(0, Math.min(zones - 1, (int)
                    ((points[i * stride + widest] - middle) * zonesPerMetre + zones / 2.0)));
        }
    }
}
