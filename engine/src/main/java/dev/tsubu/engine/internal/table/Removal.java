package dev.tsubu.engine.internal.table;

import dev.tsubu.engine.internal.work.Workers;
import java.util.Arrays;

/** Collects a table's dead rows, and closes the gaps with one list of moves that is applied to every column. */
final class Removal implements Workers.Job {
    /** Operations that starting one copy is worth, for the choice to share the work. */
    private static final int COST_OF_MOVE = 500;

    private static final int COST_OF_ROW = 8;

    /** A bit a row. Not a BitSet, whose threads would race on its word count. */
    private long[] dead = new long[0];

    private boolean any;

    /** Source, destination and length of each move. */
    private int[] moves = new int[3 * 64];

    private int movesEnd;
    private long cost;
    private Object[] arrays = new Object[0];

    void reserve(int rows) {
        dead = Arrays.copyOf(dead, rows / Long.SIZE + 1);
    }

    void forget() {
        if (any) {
            Arrays.fill(dead, 0);
            any = false;
        }
    }

    void mark(int row) {
        dead[row >>> 6] |= 1L << row;
        if (!any) {
            any = true;
        }
    }

    int nextDead(int from, int count) {
        return any ? next(true, from, count) : count;
    }

    /** Returns the number of rows that are left. */
    int apply(Object[] arrays, int count, boolean keepOrder, Workers workers) {
        if (!any) {
            return count;
        }
        int words = count / Long.SIZE + 1;
        int left = count;
        for (int word = 0; word < words; word++) {
            left -= Long.bitCount(dead[word]);
        }
        movesEnd = 0;
        cost = 0;
        if (keepOrder) {
            planSlide(count);
        } else {
            planFill(left, count);
        }
        this.arrays = arrays;
        workers.run(this, arrays.length, cost * arrays.length);
        Arrays.fill(dead, 0, words, 0);
        any = false;
        return left;
    }

    /** Slides every run of living rows down to meet the one before. */
    private void planSlide(int count) {
        int to = next(true, 0, count);
        for (int from = next(false, to, count); from < count; ) {
            int end = next(true, from, count);
            move(from, to, end - from);
            to += end - from;
            from = next(false, end, count);
        }
    }

    /** Fills the holes among the first {@code left} rows with the living rows beyond them, a run at a time. */
    private void planFill(int left, int count) {
        int from = left;
        for (int to = next(true, 0, left); to < left; to = next(true, to, left)) {
            from = next(false, from, count);
            int holes = next(false, to, left) - to;
            int length = next(true, from, Math.min(count, from + holes)) - from;
            move(from, to, length);
            from += length;
            to += length;
        }
    }

    /** Returns the first row from {@code row} that is dead, or living, or else {@code limit}. */
    private int next(boolean wantDead, int row, int limit) {
        for (int at = row; at < limit; at = (at | 63) + 1) {
            long word = (wantDead ? dead[at >>> 6] : ~dead[at >>> 6]) >>> at;
            if (word != 0) {
                return Math.min(limit, at + Long.numberOfTrailingZeros(word));
            }
        }
        return limit;
    }

    private void move(int from, int to, int length) {
        if (movesEnd == moves.length) {
            moves = Arrays.copyOf(moves, 2 * movesEnd);
        }
        moves[movesEnd++] = from;
        moves[movesEnd++] = to;
        moves[movesEnd++] = length;
        cost += COST_OF_MOVE + (long) COST_OF_ROW * length;
    }

    @Override
    public void run(int column, int worker) {
        Object array = arrays[column];
        // Most moves that fill a hole are of one row, for which a call to arraycopy costs several times the move.
        if (array instanceof float[] floats) {
            for (int m = 0; m < movesEnd; m += 3) {
                if (moves[m + 2] == 1) {
                    floats[moves[m + 1]] = floats[moves[m]];
                } else {
                    System.arraycopy(floats, moves[m], floats, moves[m + 1], moves[m + 2]);
                }
            }
        } else if (array instanceof int[] ints) {
            for (int m = 0; m < movesEnd; m += 3) {
                if (moves[m + 2] == 1) {
                    ints[moves[m + 1]] = ints[moves[m]];
                } else {
                    System.arraycopy(ints, moves[m], ints, moves[m + 1], moves[m + 2]);
                }
            }
        }
    }
}
