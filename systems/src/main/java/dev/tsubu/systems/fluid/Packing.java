package dev.tsubu.systems.fluid;

/**
 * The sums of the smoothing kernel over a liquid at rest: close-packed, with one particle for each unit of volume.
 *
 * @param density the sum of the kernel over a particle's neighbours
 * @param moment the sum of the kernel times the square of distance, which scales the Laplacian
 */
record Packing(float density, float moment) {
    /** How far the kernel reaches, in particle spacings. */
    static final float SUPPORT = 2;

    /** Returns the kernel (1 − q)³, whose slope never vanishes, so that particles do not pair up. */
    static float kernel(float nearness) {
        return nearness * nearness * nearness;
    }

    static Packing in(int dimensions) {
        // The shells of a hexagonal and of a face-centred cubic lattice: distance² in nearest-neighbour units, and
        // count.
        int[][] shells = dimensions == 2 ? new int[][] {{1, 6}, {3, 6}} : new int[][] {{1, 12}, {2, 6}, {3, 24}};
        double nearest = dimensions == 2 ? Math.sqrt(2 / Math.sqrt(3)) : StrictMath.pow(2, 1.0 / 6);
        float density = 0;
        float moment = 0;
        for (int[] shell : shells) {
            float distance = (float) (nearest * Math.sqrt(shell[0]));
            float weight = shell[1] * kernel(1 - distance / SUPPORT);
            density += weight;
            moment += weight * distance * distance;
        }
        return new Packing(density, moment);
    }
}
