package dev.tsubu.demos.scenes;

import static org.assertj.core.api.Assertions.assertThat;

import dev.tsubu.demos.scene.Play;
import dev.tsubu.demos.scene.Scalable;
import dev.tsubu.demos.scene.Scene;
import dev.tsubu.engine.Snapshot;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.api.parallel.Execution;
import org.junit.jupiter.api.parallel.ExecutionMode;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

class SnapshotTest {
    @TempDir
    Path folder;

    static Stream<String> names() {
        return CatalogueTest.names();
    }

    private static Play start(String name) {
        Scene scene = Catalogue.named(name);
        return new Play(scene instanceof Scalable ? scene.scaled(300) : scene);
    }

    @Test
    void aLargeClothTakesFewBytesAPoint() throws IOException {
        try (Play play = new Play(Catalogue.named("cloth").scaled(128 * 128))) {
            play.simulation().groups().get(0).interpolate();
            play.simulation().step();
            Snapshot snapshot = play.simulation().snapshot();
            snapshot.save(folder.resolve("cloth"));
            assertThat(List.of(Files.size(folder.resolve("cloth")), snapshot.bytes()))
                    .allMatch(bytes -> bytes < 200 * 128 * 128);
        }
    }

    @ParameterizedTest
    @Execution(ExecutionMode.CONCURRENT)
    @MethodSource("names")
    void everySceneGoesOnBitForBitFromMemoryAndFromAFile(String name) throws IOException {
        try (Play straight = start(name);
                Play played = start(name);
                Play resumed = start(name)) {
            straight.simulation().run(6);
            played.simulation().run(3.4);
            Snapshot snapshot = played.simulation().snapshot();
            snapshot.save(folder.resolve("saved"));
            played.simulation().run(2.6);
            assertThat(played.simulation().hash())
                    .as("after taking one")
                    .isEqualTo(straight.simulation().hash());
            played.simulation().restore(snapshot);
            played.simulation().run(2.6);
            assertThat(played.simulation().hash())
                    .as("from memory")
                    .isEqualTo(straight.simulation().hash());
            assertThat(Files.readString(folder.resolve("saved"), StandardCharsets.ISO_8859_1))
                    .doesNotContain("dev.tsubu");
            resumed.simulation().restore(Snapshot.load(folder.resolve("saved")));
            resumed.simulation().run(2.6);
            assertThat(resumed.simulation().hash())
                    .as("from a file")
                    .isEqualTo(straight.simulation().hash());
        }
    }
}
