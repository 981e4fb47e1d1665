package dev.tsubu.engine.internal.grid;

import dev.tsubu.engine.internal.compile.Vectors;

/** Where each value of a grid lies: x runs fastest, then y, z and the channel. Each line is padded to whole vectors. */
public record CellLayout(int x, int y, int z, int channels) {
    /** The axis along which the channels lie. */
    public static final int CHANNEL = 3;

    public int count(int axis) {
        return switch (axis) {
            case 0 -> x;
            case 1 -> y;
            case 2 -> z;
            case CHANNEL -> channels;
            default -> throw new IndexOutOfBoundsException("The axis is " + axis + " but must be from 0 to 3");
        };
    }

    /** The length of a line, with its padding. */
    public int pitch() {
        return Math.floorDiv(x - 1, Vectors.MAX_WIDTH) * Vectors.MAX_WIDTH + Vectors.MAX_WIDTH;
    }

    public int lines() {
        return y * z * channels;
    }

    public int size() {
        return pitch() * lines();
    }

    public int stride(int axis) {
        return axis == 0 ? 1 : axis == 1 ? pitch() : stride(axis - 1) * count(axis - 1);
    }
}
