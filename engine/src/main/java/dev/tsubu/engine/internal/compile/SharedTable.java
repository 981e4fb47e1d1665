package dev.tsubu.engine.internal.compile;

import dev.tsubu.engine.spi.DeviceBuffer;

/**
 * A table of single floats that may live on a device, and that formulas look up in and add to where it is. What they add
 * is summed apart from it in 64-bit integers, so that the order of adding does not matter.
 */
public interface SharedTable extends Gather.Cells {
    /** The most that one deposit adds. Over a hundred of these fit in a sum. */
    long LARGEST_DEPOSIT = 1L << 56;

    int size();

    /** Makes {@link #get} current. It is called on the simulation's thread, before a run on the CPU. */
    void prepareForCpu();

    /** Adds each amount, rounded to a whole number, to the sum whose index is the bits of its place. */
    void deposit(float[] places, float[] amounts, int count, int worker);

    /** Returns the buffer that starts with the table, up to date, and that has the sums too if they are asked for. */
    DeviceBuffer prepareForDevice(boolean withSums);

    /** Where the sums start in that buffer. Each is a low int and then a high one. */
    int firstSum();
}
