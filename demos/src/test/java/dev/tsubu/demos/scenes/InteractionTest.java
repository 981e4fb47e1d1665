package dev.tsubu.demos.scenes;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static org.assertj.core.api.Assertions.withinPercentage;

import dev.tsubu.demos.scene.Audience;
import dev.tsubu.demos.scene.Energetic;
import dev.tsubu.demos.scene.Play;
import dev.tsubu.engine.Group;
import dev.tsubu.engine.column.VectorColumn;
import dev.tsubu.systems.collide.Collider;
import dev.tsubu.systems.hand.Pointer;
import dev.tsubu.systems.look.Drawn;
import java.util.List;
import java.util.stream.IntStream;
import org.joml.Vector3f;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class InteractionTest {
    private static Vector3f at(Group group, int row) {
        return group.position(row, new Vector3f());
    }

    @ParameterizedTest
    @CsvSource({"false, -0.252", "true, 0.312"})
    void aFilingSettlesWhereMagnetAndSpringBalance(boolean down, double strength) {
        try (Play play = new Play(new Magnets())) {
            Group filings = play.simulation().group("filings");
            Vector3f home = at(filings, 0);
            Pointer pointer = play.takeOver(new Vector3f(home).add(0.3f, 0, 0));
            pointer.setDown(down);
            play.simulation().run(4);
            double moved = at(filings, 0).x - home.x;
            assertThat(46 * moved).isCloseTo(strength / (Math.pow(0.3 - moved, 2) + 0.09), withinPercentage(0.5));
            assertThat(play.isAtRest()).isTrue();
        }
    }

    @Test
    void aRippleSpreadsBeyondThePushAndLeavesTheTopLinePinned() {
        try (Play play = new Play(new Ripple())) {
            Group sheet = play.simulation().group("sheet");
            List<Vector3f> homes =
                    IntStream.range(0, 60).mapToObj(row -> at(sheet, row)).toList();
            play.takeOver(new Vector3f(homes.get(12)).add(-0.05f, -0.05f, 0));
            play.simulation().run(1);
            assertThat(at(sheet, 15).distance(homes.get(15))).isGreaterThan(1e-4f);
            IntStream.range(0, 12).forEach(row -> assertThat(at(sheet, row)).isEqualTo(homes.get(row)));
        }
    }

    @ParameterizedTest
    @ValueSource(floats = {-0.75f, 0, 0.5f})
    void thePaddleSendsTheBallByWhereItWasHit(float offset) {
        try (Play play = new Play(new Paddle())) {
            Group ball = play.simulation().group("ball");
            play.takeOver(new Vector3f());
            ball.set(VectorColumn.POSITION, 0, new Vector3f(0.4f * offset, 0.8f, 0));
            ball.set(VectorColumn.VELOCITY, 0, new Vector3f(0, -3, 0));
            play.simulation().run(0.3);
            Vector3f velocity = ball.velocity(0, new Vector3f());
            assertThat(velocity.x).isCloseTo(0.9f * 3 * offset, within(1e-3f));
            assertThat(velocity.length()).isCloseTo(3, within(1e-4f));
        }
    }

    @Test
    void aBrickReflectsTheBallOnTheSideThatWasHitAndScores() {
        Paddle game = new Paddle();
        try (Play play = new Play(game)) {
            Group ball = play.simulation().group("ball");
            ball.set(VectorColumn.POSITION, 0, new Vector3f(-2.03f, 2.2f, 0));
            ball.set(VectorColumn.VELOCITY, 0, new Vector3f(2.4f, 1.8f, 0));
            play.simulation().step();
            assertThat(ball.velocity(0, new Vector3f()).distance(-2.4f, 1.8f, 0))
                    .isLessThan(1e-3f);
            assertThat(game.score()).isEqualTo(10);
            assertThat(play.simulation().entitiesWith(PaddleRules.Brick.class))
                    .filteredOn(brick -> brick.get(Collider.class).active)
                    .hasSize(17);
        }
    }

    @Test
    void theBallsLagBehindTheBoxAndTheBoxSpringsHome() {
        try (Play play = new Play(new InertiaBox())) {
            Group balls = play.simulation().group("balls");
            Pointer pointer = play.takeOver(new Vector3f());
            pointer.setDown(true);
            for (int step = 0; step < 6; step++) {
                play.simulation().step();
                pointer.position.x += 0.02f;
            }
            assertThat(at(balls, 3).x).isCloseTo(-0.1f, within(0.015f));
            pointer.setDown(false);
            play.simulation().run(20);
            assertThat(Drawn.origin(balls).length()).isLessThan(1e-3f);
            assertThat(play.isAtRest()).isTrue();
        }
    }

    @ParameterizedTest
    @CsvSource({"-6, false, -2", "-6, true, -2", "-60, false, -8", "9, false, 0"})
    void flickedCardsEndOnACardAndWithinTheEnds(float speed, boolean reducedMotion, float end) {
        try (Play play =
                new Play(new InertiaScrub(), builder -> {}, reducedMotion ? Audience.REDUCED_MOTION : Audience.NONE)) {
            Pointer pointer = play.takeOver(new Vector3f());
            for (int step = 0; step < 12; step++) {
                pointer.setDown(step < 11);
                play.simulation().step();
                pointer.position.x += speed / 60;
            }
            play.simulation().run(reducedMotion ? 0 : 3);
            assertThat(at(play.simulation().group("strip"), 0).x).isCloseTo(end, within(1e-3f));
        }
    }

    @Test
    void withReducedMotionTheChipGoesStraightToItsTarget() {
        try (Play play = new Play(new SpringFollow(), builder -> {}, Audience.REDUCED_MOTION)) {
            play.takeOver(new Vector3f(1, 1, 0)).setDown(true);
            play.simulation().step();
            assertThat(at(play.simulation().group("chip"), 0).distance(1, 1, 0)).isLessThan(1e-5f);
        }
    }

    @ParameterizedTest
    @ValueSource(ints = {1, 2, 3})
    void asManyBallsLeaveTheCradleAsArrive(int lifted) {
        try (Play play = new Play(new Cradle().set("lifted", Integer.toString(lifted)))) {
            Group balls = play.simulation().group("balls");
            double energy = ((Energetic) play.scene()).energy();
            play.simulation().run(0.8);
            IntStream.range(0, 5)
                    .forEach(row -> assertThat(
                                    balls.velocity(row, new Vector3f()).length() > 1
                                            ? 1
                                            : balls.velocity(row, new Vector3f())
                                                    .length())
                            .isCloseTo(row >= 5 - lifted ? 1 : 0, within(0.03f)));
            play.simulation().run(5);
            assertThat(((Energetic) play.scene()).energy()).isCloseTo(energy, withinPercentage(5));
        }
    }

    @Test
    void theBridgeCarriesItsBallAndTheSheetCoversItsSphere() {
        try (Play rope = new Play(new RopeBridge());
                Play drape = new Play(new Drape().scaled(1024))) {
            rope.simulation().run(6);
            assertThat(at(rope.simulation().group("ball"), 0).y).isBetween(-1.2f, -0.3f);
            drape.simulation().run(3);
            Group sheet = drape.simulation().group("sheet");
            assertThat(IntStream.range(0, 1024).mapToObj(row -> at(sheet, row)))
                    .allMatch(place -> place.distance(0, 1.15f, 0) > 0.9f && place.y > 0)
                    .anyMatch(place -> place.y > 2.05f);
        }
    }
}
