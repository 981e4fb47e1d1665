package dev.tsubu.demos.scenes;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import com.sun.management.ThreadMXBean;
import dev.tsubu.demos.Graphics;
import dev.tsubu.demos.draw.Photographer;
import dev.tsubu.demos.scene.Play;
import dev.tsubu.demos.scene.Scalable;
import dev.tsubu.demos.scene.Scene;
import dev.tsubu.engine.Group;
import dev.tsubu.engine.formula.Backend;
import dev.tsubu.render.Picture;
import java.lang.management.ManagementFactory;
import java.util.LongSummaryStatistics;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.joml.Vector3f;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

class CatalogueTest {
    static Stream<String> names() {
        return Catalogue.all().stream().map(scene -> scene.about().name());
    }

    static Stream<String> scalable() {
        return names().filter(name -> Catalogue.named(name) instanceof Scalable);
    }

    @ParameterizedTest
    @MethodSource("names")
    void everySceneMakesAPictureAndDrawingChangesNoBit(String name) {
        Graphics.assumeOpenGl();
        try (Photographer photographer = new Photographer(240, 160, false);
                Play drawn = new Play(Catalogue.named(name));
                Play undrawn = new Play(Catalogue.named(name))) {
            photographer.expose(drawn);
            drawn.simulation().run(0.5);
            undrawn.simulation().run(0.5);
            Picture picture = photographer.take(drawn);
            assertThat(IntStream.range(0, 240 * 160)
                            .map(i -> picture.pixel(i % 240, i / 240))
                            .distinct()
                            .count())
                    .isGreaterThan(30);
            assertThat(drawn.simulation().hash()).isEqualTo(undrawn.simulation().hash());
        }
    }

    @ParameterizedTest
    @MethodSource("scalable")
    void aScaledSceneHasAboutThatManyAlive(String name) {
        for (int count : new int[] {1, 400}) {
            try (Play play = new Play(Catalogue.named(name).scaled(count))) {
                play.simulation().run(name.equals("fields") ? 10 : 3.2);
                // Lives are random, so it is the mean over half a second.
                LongSummaryStatistics alive = new LongSummaryStatistics();
                play.simulation()
                        .afterEachStep(() -> alive.accept(play.simulation().count()));
                play.simulation().run(0.5);
                assertThat(Math.round(alive.getAverage())).isCloseTo(count, within(4L + count / 50));
            }
        }
    }

    @Test
    void theSwarmIsOneLoopOfAtMost48BytesAParticleAndStaysInView() {
        try (Play play = new Play(new Swarm().scaled(10_000))) {
            Group dust = play.simulation().group("dust");
            play.simulation().run(600);
            assertThat(play.simulation().explain(dust).lines()).hasSize(1);
            assertThat(dust.bytes()).isLessThanOrEqualTo(48 * 10_000);
            assertThat(IntStream.range(0, 10_000)
                            .filter(row -> dust.position(row, new Vector3f()).length() < 12)
                            .count())
                    .isGreaterThan(9000);
        }
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "swarm",
                "fountain",
                "ripple",
                "cloth",
                "ball-pit",
                "fluid",
                "cradle",
                "fireworks",
                "campfire",
                "collision",
                "slime",
                "particle-life",
                "gas",
                "rain",
                "level",
                "terrain",
                "galton"
            })
    void aWarmStepMakesNoGarbage(String name) {
        ThreadMXBean threads = ManagementFactory.getPlatformMXBean(ThreadMXBean.class);
        Scene scene = Catalogue.named(name);
        try (Play play = new Play(
                scene instanceof Scalable ? scene.scaled(500) : scene,
                builder -> builder.threads(1).backend(Backend.SCALAR))) {
            play.takeOver(new Vector3f());
            play.simulation().run(5);
            // The least of several tries, since an array may still grow now and then.
            long least = Long.MAX_VALUE;
            for (int attempt = 0; attempt < 10; attempt++) {
                long before = threads.getCurrentThreadAllocatedBytes();
                for (int step = 0; step < 30; step++) {
                    play.simulation().step();
                }
                least = Math.min(least, threads.getCurrentThreadAllocatedBytes() - before);
            }
            assertThat(least).isZero();
        }
    }
}
