package dev.tsubu.engine.state;

import java.util.Arrays;
import java.util.List;
import java.util.function.ToLongFunction;

/** An immutable list of whole numbers that takes a byte for each that is near the one before. */
@Stored(value = "integers", form = Stored.Form.VALUE)
public final class Integers {
    /** Each difference, with its sign in the lowest bit, seven bits to a byte from the lowest; the eighth says that more follow. */
    @Stored("differences")
    private final byte[] bytes;

    private Integers(byte[] bytes) {
        this.bytes = bytes;
    }

    public static <T> Integers of(List<T> all, ToLongFunction<? super T> number) {
        byte[] bytes = new byte[all.size() + 16];
        int length = 0;
        long last = 0;
        for (T each : all) {
            long value = number.applyAsLong(each);
            long rest = ((value - last) << 1) ^ ((value - last) >> 63);
            last = value;
            bytes = length + 10 > bytes.length ? Arrays.copyOf(bytes, 2 * bytes.length) : bytes;
            for (; (rest >>> 7) != 0; rest >>>= 7) {
                bytes[length++] = (byte) (rest | 0x80);
            }
            bytes[length++] = (byte) rest;
        }
        return new Integers(Arrays.copyOf(bytes, length));
    }

    public long[] toArray() {
        long[] values = new long[bytes.length];
        int count = 0;
        long last = 0;
        long read = 0;
        int shift = 0;
        for (byte next : bytes) {
            read |= (next & 0x7fL) << shift;
            shift += 7;
            if (next >= 0) {
                last += (read >>> 1) ^ -(read & 1);
                values[count++] = last;
                read = 0;
                shift = 0;
            }
        }
        return Arrays.copyOf(values, count);
    }
}
