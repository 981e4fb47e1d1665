package dev.tsubu.render;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Random;
import java.util.stream.LongStream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class RadixSortTest {
    @ParameterizedTest
    @CsvSource({"0, 32", "40, 32", "5000, 0", "5000, 9", "5000, 32", "400000, 3", "400000, 24", "400000, 32"})
    void agreesWithAComparisonSort(int count, int bits) {
        Random random = new Random(count + bits);
        // Shifting some further crowds them into one bucket, as an outlier does to the rest of a cloud.
        long[] keys = LongStream.range(0, count)
                .map(i -> (bits == 0 ? 7L : (long) random.nextInt() >> (32 - bits) >> (i % 2 * 10)) << 32 | i)
                .toArray();
        long[] expected = LongStream.of(keys).sorted().toArray();
        new RadixSort().sort(keys, count);
        assertThat(keys).isEqualTo(expected);
    }
}
