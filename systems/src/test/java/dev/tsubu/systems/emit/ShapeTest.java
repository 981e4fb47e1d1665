package dev.tsubu.systems.emit;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.tsubu.engine.Group;
import dev.tsubu.systems.Lab;
import java.util.List;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.joml.Vector3f;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;

class ShapeTest extends Lab {
    private static final int BIRTHS = 100_000;

    private static Arguments shape(
            int dimensions, Shape shape, Predicate<Vector3f> everywhere, Predicate<Vector3f> part, double share) {
        return Arguments.of(dimensions, shape, everywhere, part, share);
    }

    private static boolean near(double value, double expected) {
        return Math.abs(value - expected) < 1e-4;
    }

    static Stream<Arguments> shapes() {
        return Stream.of(
                shape(3, new Shape.Line(2, 4, 0), v -> near(v.y, 2 * v.x) && Math.abs(v.x) <= 1, v -> v.x > 0.5, 0.25),
                shape(2, new Shape.Circle(2, 0, 180), v -> near(v.length(), 2) && v.y > -1e-5, v -> v.x > 1, 1 / 3.0),
                shape(
                        3,
                        new Shape.Ring(1, 3),
                        v -> v.y == 0 && v.length() > 0.999 && v.length() < 3.001,
                        v -> v.length() < 2,
                        3 / 8.0),
                shape(3, new Shape.Rectangle(6, 2), v -> v.y == 0 && Math.abs(v.z) <= 1, v -> v.x > 1, 1 / 3.0),
                shape(
                        2,
                        new Shape.Rectangle(6, 2, true),
                        v -> Math.abs(v.x) == 3 || Math.abs(v.y) == 1,
                        v -> v.x == 3,
                        1 / 8.0),
                shape(
                        3,
                        new Shape.Box(1, 2, 3, true),
                        v -> Math.abs(v.x) == 0.5 || Math.abs(v.y) == 1 || Math.abs(v.z) == 1.5,
                        v -> v.x == -0.5,
                        6 / 22.0),
                shape(3, new Shape.Shell(2), v -> near(v.length(), 2), v -> v.y > 1, 0.25),
                shape(3, new Shape.Cone(1, 2), v -> Math.hypot(v.x, v.z) <= v.y / 2 + 1e-5, v -> v.y < 1, 1 / 8.0),
                shape(3, new Shape.Cone(1, 2), v -> v.y <= 2, v -> Math.hypot(v.x, v.z) < v.y / 4, 1 / 4.0),
                shape(3, new Shape.Cone(1, 2, true), v -> near(Math.hypot(v.x, v.z), v.y / 2), v -> v.y < 1, 1 / 4.0),
                shape(2, new Shape.Cone(1, 2), v -> Math.abs(v.x) <= v.y / 2 + 1e-5, v -> v.y < 1 && v.x > 0, 1 / 8.0),
                shape(
                        3,
                        new Shape.Points(List.of(new Vector3f(1, 2, 3), new Vector3f(2, 4, 6), new Vector3f(3, 6, 9))),
                        v -> v.z == 3 * v.x && v.x >= 1,
                        v -> v.x == 3,
                        1 / 3.0));
    }

    @ParameterizedTest
    @MethodSource("shapes")
    void birthsAreSpreadEvenlyOverAShape(
            int dimensions, Shape shape, Predicate<Vector3f> everywhere, Predicate<Vector3f> part, double share) {
        open(dimensions);
        Group group = group(new Emitter().shape(shape).burst(BIRTHS));
        sim.step();
        assertThat(positions(group).stream().filter(everywhere)).hasSize(BIRTHS);
        assertThat(positions(group).stream().filter(part).count() / (double) BIRTHS)
                .isCloseTo(share, within(0.006));
    }
}
