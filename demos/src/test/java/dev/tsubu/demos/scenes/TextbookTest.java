package dev.tsubu.demos.scenes;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static org.assertj.core.api.Assertions.withinPercentage;

import dev.tsubu.demos.scene.Play;
import dev.tsubu.engine.Group;
import dev.tsubu.systems.motion.Radius;
import java.util.List;
import java.util.function.Function;
import org.joml.Vector3f;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** The right answers of the textbook scenes, at their defaults and at other values. */
class TextbookTest {
    private static void assertNear(double actual, double expected) {
        assertThat(actual).isCloseTo(expected, withinPercentage(0.5));
    }

    @ParameterizedTest
    @CsvSource({"'', 2.857", "height=7 gravity=1.62, 2.9397"})
    void freeFallLandsOnTimeAndStays(String parameters, double seconds) {
        Flight flight = new Flight("free-fall", parameters, "point", 5);
        assertNear(flight.landing(), seconds);
        assertThat(flight.last().length()).isLessThan(1e-6f);
    }

    @ParameterizedTest
    @CsvSource({
        "'', 55.231, 23.916, 4.4185",
        "speed=10 angle=30 gravity=4, 21.651, 3.125, 2.5",
        "speed=5 angle=10, 0.87250, 0.038461, 0.17719"
    })
    void aProjectileHasTheRightRangeApexAndTime(String parameters, double range, double apex, double seconds) {
        Flight flight = new Flight("projectile", parameters, "point", 6);
        assertNear(flight.last().x, range);
        assertNear(flight.peaks(place -> place.y).get(0), apex);
        assertNear(flight.landing(), seconds);
    }

    @ParameterizedTest
    @CsvSource({"'', 3.265, 3, 3", "launch=5 gravity=4 speed=1 acceleration=7, 3.125, 1, 7"})
    void theFiveCubesMoveAsTheirEquationsSay(String parameters, double apex, double speed, double acceleration) {
        Function<String, Flight> cube = name -> new Flight("kinematics", parameters, name, 60);
        assertNear(cube.apply("steady").places.get(120).x + 5, 2 * speed);
        assertNear(cube.apply("accelerating").places.get(120).x + 5, 2 * acceleration);
        assertThat(cube.apply("no floor").last().y).isLessThan(-1000);
        assertThat(cube.apply("dead stop").peaks(place -> place.y)).hasSize(1);
        assertThat(cube.apply("bounce").peaks(place -> place.y - 0.35))
                .hasSizeGreaterThan(20)
                .allSatisfy(peak -> assertNear(peak, apex));
    }

    @ParameterizedTest
    @CsvSource({"'', 1.96, 0.960, 0.471", "height=2 gravity=9.8 restitution=0.5, 0.5, 0.125, 0.03125"})
    void theBouncingBallPeaksAndThenTrulyRests(String parameters, double first, double second, double third) {
        Flight flight = new Flight("bouncing-ball", parameters, "ball", 12);
        List<Double> peaks = flight.peaks(place -> place.y - 0.2);
        assertNear(peaks.get(0), first);
        assertNear(peaks.get(1), second);
        assertNear(peaks.get(2), third);
        assertThat(flight.places.subList(660, 720)).containsOnly(flight.last());
        assertThat(flight.velocities.get(720).length()).isZero();
    }

    @Test
    void theParabolaKeepsNineTenthsSidewaysAtTheFloorAndAllAtTheWalls() {
        List<Integer> speeds = new Flight("parabola", "", "ball", 1.4)
                .velocities.stream().map(v -> Math.round(100 * v.x)).distinct().toList();
        assertThat(speeds).containsExactly(300, 270, -270, -243);
    }

    @Test
    void thePendulumKeepsTimeAndSwingsAsFarAsItShould() {
        Flight flight = new Flight("pendulum", "", "bob", 3);
        List<Double> passes = flight.crossings(place -> place.x);
        List<Double> swings = flight.peaks(place -> Math.abs(Math.toDegrees(Math.atan2(place.x, -place.y))));
        double[][] expected = {{0.423, 25.42}, {1.239, 21.57}, {2.051, 18.32}};
        for (int i = 0; i < 3; i++) {
            assertNear(passes.get(i), expected[i][0]);
            assertNear(swings.get(i), expected[i][1]);
        }
    }

    @ParameterizedTest
    @CsvSource({
        "gravity=10.8 length=2.2 angle=90 damping=0, 3.347, 90",
        "gravity=9.8 length=0.3 angle=150 damping=0, 1.9372, 150"
    })
    void anUndampedPendulumHasItsLargeAnglePeriodAndLosesNothing(String parameters, double period, double angle) {
        Flight flight = new Flight("pendulum", parameters, "bob", 60);
        List<Double> passes = flight.crossings(place -> place.x);
        assertNear(passes.get(2) - passes.get(0), period);
        assertThat(flight.peaks(place -> Math.toDegrees(Math.atan2(place.x, -place.y))))
                .hasSizeGreaterThan(15)
                .allSatisfy(swing -> assertNear(swing, angle));
    }

    @ParameterizedTest
    @CsvSource({"'', 20.8", "stiffness=360, 35.1", "damping=18, 5.8"})
    void theChipOvershootsAsTheClosedFormSays(String parameters, double percent) {
        assertThat(new Flight("spring-follow", parameters, "chip", 1.5)
                        .peaks(place -> 100 * (place.x - 1.2) / 2.4)
                        .get(0))
                .isCloseTo(percent, within(0.3));
    }

    @ParameterizedTest
    @CsvSource({"'', 0.3312", "stiffness=50, 0.88858"})
    void theUndampedSpringKeepsItsPeriodAndAmplitude(String parameters, double period) {
        Flight flight = new Flight("springs", parameters, "undamped", 60);
        List<Double> passes = flight.crossings(place -> place.y);
        assertNear((passes.get(100) - passes.get(0)) / 50, period);
        assertThat(flight.peaks(place -> place.y)).allSatisfy(peak -> assertNear(peak, 0.6));
    }

    @Test
    void theDampedSpringDecaysAtItsRate() {
        List<Double> peaks = new Flight("springs", "", "damped", 2).peaks(place -> place.y);
        assertNear(peaks.get(1) / peaks.get(0), Math.exp(-Math.PI * 1.83 / Math.sqrt(1080 / 10.1 - 1.83 * 1.83 / 4)));
    }

    @ParameterizedTest
    @ValueSource(strings = {"", "restitution=0.88", "restitution=0 gravity=5"})
    void theDroppedBallsComeToRestApartAndDropAgainAtAClick(String parameters) {
        try (Play play = new Play(Flight.scene("gravity-drop", parameters))) {
            Group balls = play.simulation().group("balls");
            play.simulation().run(20);
            assertThat(balls.isAsleep()).isTrue();
            float[] radius = balls.floats(Radius.METRES);
            for (int a = 0; a < 4; a++) {
                for (int b = 0; b < a; b++) {
                    assertThat(balls.position(a, new Vector3f()).distance(balls.position(b, new Vector3f())))
                            .isGreaterThan(radius[a] + radius[b] - 1e-3f);
                }
            }
            play.takeOver(new Vector3f()).setDown(true);
            play.simulation().step();
            assertThat(balls.position(3, new Vector3f()).y).isGreaterThan(2.6f);
        }
    }
}
