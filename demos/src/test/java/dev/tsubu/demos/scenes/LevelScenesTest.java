package dev.tsubu.demos.scenes;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.tsubu.demos.scene.Play;
import dev.tsubu.engine.Group;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import org.joml.Vector3f;
import org.junit.jupiter.api.Test;

class LevelScenesTest {
    private static long count(Group group, Predicate<Vector3f> where) {
        return IntStream.range(0, group.count())
                .filter(row -> where.test(group.position(row, new Vector3f())))
                .count();
    }

    @Test
    void theCaveIsDryUntilItsRoofIsDugThrough() {
        try (Play play = new Play(new Level())) {
            Group rain = play.simulation().group("rain");
            long[] inCave = {0};
            play.simulation()
                    .afterEachStep(
                            () -> inCave[0] += count(rain, at -> at.y < 120 && at.y > 16 && at.x > 96 && at.x < 530));
            play.simulation().run(1.5);
            assertThat(inCave[0]).isZero();
            play.simulation().run(6);
            assertThat(inCave[0]).isGreaterThan(50);
            assertThat(count(play.simulation().group("sparks"), at -> at.y < 15.9f && at.x > 0 && at.x < 640))
                    .isZero();
        }
    }

    /** The gullies and the hills lower the cone by at most a quarter, and the triangles cut corners. */
    @Test
    void noDebrisIsUnderTheGround() {
        try (Play play = new Play(new Terrain())) {
            play.simulation().run(5);
            Group debris = play.simulation().group("debris");
            assertThat(count(debris, at -> Math.hypot(at.x, at.z) > 6)).isGreaterThan(1000);
            assertThat(count(debris, at -> {
                        double r = Math.hypot(at.x, at.z);
                        return r < 15 && at.y < 7 * Math.exp(-r / 5.5) - 2.6 * Math.exp(-r * r / 1.3) - 0.3;
                    }))
                    .isZero();
        }
    }

    @Test
    void theBallsLandInABellCurve() {
        Galton board = new Galton();
        try (Play play = new Play(board)) {
            play.simulation().run(25);
            double variance = board.moment(2);
            assertThat(variance).isGreaterThan(4);
            assertThat(board.moment(1)).isCloseTo(0, within(0.15));
            assertThat(board.moment(4) / (variance * variance)).isCloseTo(3, within(0.3));
        }
    }
}
