package dev.tsubu.engine.spi;

import java.util.List;

/**
 * Ints on a device, which its shaders share. A shader that is given a list of buffers reaches them as the int arrays
 * {@code SHARED0}, {@code SHARED1} and so on, and may use atomic functions on them. Each run sees what earlier ones wrote.
 */
public interface DeviceBuffer extends AutoCloseable {
    /** The most buffers that one shader can be given. */
    int MOST_SHARED = 6;

    /** Returns how many ints it holds, which is 0 at first. */
    int size();

    /**
     * Makes it hold at least so many ints, keeping those that it has. New ones are zero.
     *
     * @throws IllegalStateException if the device has no room, leaving the buffer as it was
     */
    void reserve(int ints);

    /** Copies the start of a {@code float[]} or an {@code int[]} to a place in the buffer. */
    void write(int at, Object array, int count);

    /** Copies from a place in the buffer to the start of such an array, which means waiting for the device. */
    void read(int at, Object array, int count);

    /**
     * Runs a compute shader's function {@code void run(int index)} for each index below the count. It may use {@code
     * ARGUMENT(i)}, an int of those given. This buffer is {@code SHARED0}, and the others follow from {@code SHARED1}.
     */
    void run(String glsl, List<DeviceBuffer> others, int[] arguments, int count);

    @Override
    void close();
}
