package dev.tsubu.systems.internal.matter;

import dev.tsubu.engine.state.Stored;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.IntBinaryOperator;
import java.util.stream.IntStream;

/**
 * What a snapshot holds of {@link Pairs}. The rest is found again from it.
 *
 * @param bodies two for each pair that keeps something, in the order of solving
 * @param anchors for each axis, what each of those pairs keeps
 * @param listedAt for each body when the list was made: x, y, z and reach
 */
@Stored("pair list")
@SuppressWarnings("ArrayRecordComponent")
record PairList(
        @Stored("bodies") int[] bodies,
        @Stored("anchors") List<float[]> anchors,
        @Stored("resume.colours") byte[] colours,
        @Stored("resume.margin") float margin,
        @Stored("resume.listed at") float[] listedAt) {
    int count() {
        return colours.length;
    }

    /** Throws unless it could be a list of so many bodies. */
    void check(int bodyCount, float widestMargin) {
        if (bodies.length != 2 * count()
                || listedAt.length != 4L * bodyCount
                || anchors.size() != 3
                || !(margin >= 0 && margin <= widestMargin)
                || anchors.stream().anyMatch(axis -> axis.length != count())
                || IntStream.range(0, count())
                        .anyMatch(pair -> colours[pair] < 0 || colours[pair] >= Batches.COLOURS)) {
            throw new IllegalArgumentException("its contacts are inconsistent");
        }
    }

    /** Returns what finds the place of a pair of bodies in it, or −1. */
    IntBinaryOperator index() {
        Map<Long, Integer> places = new HashMap<>();
        IntStream.range(0, count()).forEach(pair -> places.put(key(bodies[2 * pair], bodies[2 * pair + 1]), pair));
        return (first, second) -> places.getOrDefault(key(first, second), -1);
    }

    /** The multiplier is odd, so no two pairs share a key, and it spreads them over a hash table. */
    private static long key(int first, int second) {
        return ((long) first << 32 | second) * 0x9e3779b97f4a7c15L;
    }
}
