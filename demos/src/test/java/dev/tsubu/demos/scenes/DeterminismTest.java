package dev.tsubu.demos.scenes;

import static org.assertj.core.api.Assertions.assertThat;

import dev.tsubu.demos.scene.Play;
import dev.tsubu.demos.scene.Scalable;
import dev.tsubu.demos.scene.Scene;
import dev.tsubu.engine.Group;
import dev.tsubu.engine.formula.Backend;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.joml.Vector3f;
import org.junit.jupiter.api.parallel.Execution;
import org.junit.jupiter.api.parallel.ExecutionMode;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

class DeterminismTest {

    private static long hash(String name, int threads, int fps) {
        try (Play play = new Play(Catalogue.named(name), builder -> builder.threads(threads))) {
            IntStream.range(0, fps * 5 / 2).forEach(frame -> play.simulation().update(1.0 / fps));
            for (Group group : play.simulation().groups()) {
                assertThat(IntStream.range(0, group.count()))
                        .allMatch(row -> group.position(row, new Vector3f()).isFinite());
            }
            return play.simulation().hash();
        }
    }

    @ParameterizedTest
    @Execution(ExecutionMode.CONCURRENT)
    @MethodSource("dev.tsubu.demos.scenes.CatalogueTest#names")
    void everySceneIsFiniteAndTheSameOnAnyThreadsAtAnyFrameRate(String name) {
        assertThat(hash(name, 2, 144)).isEqualTo(hash(name, 1, 30));
    }

    @ParameterizedTest
    @Execution(ExecutionMode.CONCURRENT)
    @MethodSource("dev.tsubu.demos.scenes.CatalogueTest#names")
    void fusedLoopsGiveTheBitsOfTheReference(String name) {
        long[] hashes = Stream.of(Backend.REFERENCE, Backend.SCALAR, Backend.VECTOR)
                .mapToLong(backend -> {
                    Scene scene = Catalogue.named(name);
                    try (Play play = new Play(
                            scene instanceof Scalable ? scene.scaled(50) : scene,
                            builder -> builder.backend(backend))) {
                        play.simulation().run(0.7);
                        return play.simulation().hash();
                    }
                })
                .toArray();
        assertThat(hashes).containsOnly(hashes[0]);
    }
}
