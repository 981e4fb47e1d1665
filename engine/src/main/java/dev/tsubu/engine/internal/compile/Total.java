package dev.tsubu.engine.internal.compile;

import org.jspecify.annotations.Nullable;

/**
 * What a loop over others gathers for each row. It is in {@link Scratch#totals}, and the loop goes on from what is there.
 *
 * @param key for {@link Op#KEEP_NEAREST}: the value whose least chooses. The least is kept as the total after this one.
 */
public record Total(int index, Op op, @Nullable Node key) {
    /** The most that one loop can have. */
    public static final int MOST = Program.BLOCK / Vectors.MAX_WIDTH;

    public static Total sum(int index) {
        return new Total(index, Op.ADD_TO, null);
    }
}
