package dev.tsubu.engine.state;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class IntegersTest {
    @Test
    void anyNumbersComeBack() {
        Random random = new Random(1);
        List<Long> numbers = Stream.concat(
                        Stream.of(0L, Long.MIN_VALUE, Long.MAX_VALUE, -1L, 63L, 127L),
                        Stream.generate(() -> random.nextLong() >> random.nextInt(64))
                                .limit(500))
                .toList();
        assertThat(Arrays.stream(Integers.of(numbers, number -> number).toArray()))
                .isEqualTo(numbers);
    }
}
