package dev.tsubu.engine.internal.compile;

/** What this JVM offers of the Vector API. */
public final class Vectors {
    /** The most rows in a vector. Arrays are this much longer than their rows, so no loop needs a tail. */
    public static final int MAX_WIDTH = 16;

    /** Rows in a vector, or 1 without the Vector API. */
    public static final int WIDTH = findWidth();

    static final System.Logger LOG = System.getLogger("dev.tsubu");

    private Vectors() {}

    private static int findWidth() {
        try {
            Object species = Class.forName("jdk.incubator.vector.FloatVector")
                    .getField("SPECIES_PREFERRED")
                    .get(null);
            int lanes = (int) Class.forName("jdk.incubator.vector.VectorSpecies")
                    .getMethod("length")
                    .invoke(species);
            return Math.min(lanes, MAX_WIDTH);
        } catch (ReflectiveOperationException e) {
            return 1;
        }
    }
}
