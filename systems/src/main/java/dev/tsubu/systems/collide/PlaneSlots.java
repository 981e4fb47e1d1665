package dev.tsubu.systems.collide;

import java.util.Arrays;

/**
 * The planes that the vector loop tests, since every particle must. There is a slot for the innermost plane that faces each
 * way along each axis, and as many again for others.
 */
final class PlaneSlots {
    /** The slot of the plane that faces up. */
    static final int FLOOR = 2;

    /** A plane that nothing is behind. */
    private static final float ABSENT = 1e30f;

    /** A copy of each slot's line. */
    final float[][] lines;

    /** Whether some plane has no slot, so that every particle must walk the table. */
    boolean overflows;

    private final int sides;
    private final boolean[] taken;

    PlaneSlots(int dimensions) {
        sides = 2 * dimensions;
        lines = new float[2 * sides][Line.WIDTH];
        taken = new boolean[2 * sides];
        clear();
    }

    /** Returns twice the axis that a plane's normal lies along, plus one if it points back; or −1 if there is none. */
    static int sideOf(float[] lines, int at) {
        for (int axis = 0; axis < 3; axis++) {
            if (Math.abs(lines[at + Line.SHAPE + axis]) == 1
                    && lines[at + Line.SHAPE + (axis + 1) % 3] == 0
                    && lines[at + Line.SHAPE + (axis + 2) % 3] == 0) {
                return 2 * axis + (lines[at + Line.SHAPE + axis] < 0 ? 1 : 0);
            }
        }
        return -1;
    }

    void clear() {
        overflows = false;
        Arrays.fill(taken, false);
        for (float[] line : lines) {
            Arrays.fill(line, 0);
            line[Line.OFFSET] = ABSENT;
        }
        for (int side = 0; side < sides; side++) {
            lines[side][Line.ORIGIN + side / 2] = side % 2 == 0 ? -ABSENT : ABSENT;
        }
    }

    /** Takes in a collider's planes, and returns the bits of the kinds of slot that they need. */
    int add(Entry entry, float stepSeconds) {
        if (entry.isTurning()) {
            overflows |= entry.active;
            return 0;
        }
        int needs = 0;
        for (int at = 0; at < entry.lines.length; at += Line.WIDTH) {
            int side = sideOf(entry.lines, at);
            boolean placed = side >= 0 && (!entry.active || takeSide(side, entry.lines, at, stepSeconds));
            if (!placed && entry.active) {
                takeSpare(entry.lines, at);
            }
            boolean isFloor = side == FLOOR && entry.lines.length == Line.WIDTH;
            needs |= !placed ? Kind.SLOPES.bit() : Kind.FLOOR.bit() | (isFloor ? 0 : Kind.WALLS.bit());
        }
        return needs | (entry.lines.length > Line.WIDTH ? Kind.ROOM.bit() : 0);
    }

    /** Keeps the inner of two planes, and returns false if they pass each other during the step. */
    private boolean takeSide(int side, float[] from, int at, float stepSeconds) {
        float[] held = lines[side];
        float atEnd = level(from, at, side, 0) - level(held, 0, side, 0);
        float atStart = level(from, at, side, stepSeconds) - level(held, 0, side, stepSeconds);
        if (taken[side] && Math.signum(atEnd) * Math.signum(atStart) < 0) {
            return false;
        }
        if (!taken[side] || atEnd + atStart > 0 || (atEnd + atStart == 0 && from[at + Line.RANK] < held[Line.RANK])) {
            take(side, from, at);
        }
        return true;
    }

    private void takeSpare(float[] from, int at) {
        for (int slot = sides; slot < lines.length; slot++) {
            if (!taken[slot]) {
                take(slot, from, at);
                return;
            }
        }
        overflows = true;
    }

    private void take(int slot, float[] from, int at) {
        taken[slot] = true;
        System.arraycopy(from, at, lines[slot], 0, Line.WIDTH);
    }

    /** How far in a plane stands, so many seconds before the step ends. */
    private static float level(float[] lines, int at, int side, float seconds) {
        float place = lines[at + Line.ORIGIN + side / 2] - seconds * lines[at + Line.VELOCITY + side / 2];
        return (side % 2 == 0 ? place : -place) - lines[at + Line.OFFSET];
    }
}
