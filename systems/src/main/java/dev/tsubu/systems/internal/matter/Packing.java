package dev.tsubu.systems.internal.matter;

/**
 * The sums of the smoothing kernel over a liquid at rest: close-packed, with one particle for each unit of volume.
 *
 * @param density the sum of the kernel over a particle's neighbours
 * @param moment the sum of the kernel times the square of distance, which scales the Laplacian
 * @param behind the part of the density that comes from the layers on one side
 */
public record Packing(float density, float moment, float behind) {
    /** How far the kernel reaches, in particle spacings. */
    public static final float SUPPORT = 2;

    /** Returns the kernel (1 − q)³, whose slope never vanishes, so that particles do not pair up. */
    public static float kernel(float nearness) {
        return nearness * nearness * nearness;
    }

    public static Packing in(int dimensions) {
        // The shells of a hexagonal and of a face-centred cubic lattice: distance² in nearest-neighbour units, the
        // count, and how many of those lie on one side of a layer.
        int[][] shells =
                dimensions == 2 ? new int[][] {{1, 6, 2}, {3, 6, 3}} : new int[][] {{1, 12, 3}, {2, 6, 3}, {3, 24, 9}};
        double nearest = dimensions == 2 ? Math.sqrt(2 / Math.sqrt(3)) : StrictMath.pow(2, 1.0 / 6);
        float density = 0;
        float moment = 0;
        float behind = 0;
        for (int[] shell : shells) {
            float distance = (float) (nearest * Math.sqrt(shell[0]));
            float weight = shell[1] * kernel(1 - distance / SUPPORT);
            density += weight;
            behind += weight * shell[2] / shell[1];
            moment += weight * distance * distance;
        }
        return new Packing(density, moment, behind);
    }
}
