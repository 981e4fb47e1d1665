package dev.tsubu.engine.random;

/** Combines numbers into a 64-bit hash, for the state hash and the keys of random numbers. */
public final class Mixer {
    private Mixer() {}

    /** Uses the shifts and multipliers of SplitMix64. */
    public static long mix(long hash, long value) {
        long bits = (hash + 0x9e3779b97f4a7c15L) ^ (value * 0xbf58476d1ce4e5b9L);
        bits = (bits ^ (bits >>> 30)) * 0xbf58476d1ce4e5b9L;
        bits = (bits ^ (bits >>> 27)) * 0x94d049bb133111ebL;
        return bits ^ (bits >>> 31);
    }

    /** Returns a number from [0, 1) that is fixed by the two. */
    public static float fraction(long key, long number) {
        return (mix(key, number) >>> 40) * 0x1p-24f;
    }
}
