package dev.tsubu.systems.internal.gravity;

/**
 * Turns a tolerance into each cell's opening angle: the most that two radii may be of the distance between their centres.
 * The error goes as the angle's cube. As in Dehnen's method, a cell with a small share of the whole gets a wider angle,
 * since it adds little to the field. The factors are fitted to Plummer spheres, boxes, discs and plasmas, and
 * {@link ErrorControl} makes up for the shape at hand.
 */
final class Opening {
    // The widest angles at any tolerance. The series diverges at 1.
    private static final double WIDEST_IF_ROUND = 0.9;
    private static final double WIDEST_IF_FLAT = 0.7;

    // Angles, over the cube root of the tolerance: of the whole, and of the smallest cells. Near neighbours give more
    // of the
    // field in a flat shape than in a round one, and most of it where far charges cancel.
    private static final double WHOLE = 3.4;
    private static final double SMALL_IF_ROUND = 7.1;
    private static final double SMALL_IF_FLAT = 4.2;
    private static final double SMALL_IF_NEUTRAL = 3.0;

    /** The same for the radius of a region alone, where one cell makes all of its field. */
    private static final double REGION = 1.3;

    /** The radii that even the lightest cell keeps from a region, so that its series converges. */
    private static final float LEAST_CLEARANCE = 1.3f;

    /** A sample of a sphere seldom seems flatter than this. */
    private static final double ROUND = 0.7;

    private float ofWhole;
    private float ofSmallest;
    private float ofRegion;

    void choose(float tolerance, Survey survey) {
        double root = StrictMath.cbrt(tolerance);
        double round = survey.bothSigns ? 0 : Math.min(1, survey.roundness / ROUND);
        double small = survey.bothSigns ? SMALL_IF_NEUTRAL : lerp(SMALL_IF_FLAT, SMALL_IF_ROUND, round);
        ofSmallest = (float) Math.min(lerp(WIDEST_IF_FLAT, WIDEST_IF_ROUND, round), small * root);
        ofRegion = (float) (REGION * root);
        ofWhole = (float) (WHOLE * root);
    }

    private static double lerp(double from, double to, double share) {
        return from + (to - from) * share;
    }

    /**
     * Returns the inverse of a cell's angle, or 0 if it has no sources.
     *
     * @param ofSources its share of the sources' magnitudes
     * @param ofBodies its share of the bodies, which counts where one star outweighs them all
     */
    float remoteness(float ofSources, float ofBodies) {
        float eighthRoot = (float) Math.sqrt(Math.sqrt(Math.sqrt(Math.max(ofSources, ofBodies))));
        return ofSources > 0 ? Math.max(1 / ofSmallest, eighthRoot / ofWhole) : 0;
    }

    /** Returns the radii of a region that a cell must keep from it. A star has no radius to hold it off by the angle. */
    float clearance(float ofSources) {
        return Math.max(LEAST_CLEARANCE, (float) Math.sqrt(Math.sqrt(ofSources)) / ofRegion);
    }
}
