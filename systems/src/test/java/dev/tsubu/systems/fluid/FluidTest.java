package dev.tsubu.systems.fluid;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static org.assertj.core.api.Assertions.withinPercentage;

import dev.tsubu.engine.Group;
import dev.tsubu.systems.Lab;
import dev.tsubu.systems.collide.Collider;
import dev.tsubu.systems.collide.Solid;
import dev.tsubu.systems.force.Gravity;
import dev.tsubu.systems.motion.Frame;
import dev.tsubu.systems.motion.Radius;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.joml.Vector3f;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

@Timeout(120)
class FluidTest extends Lab {
    private static final float SPACING = 0.05f;

    /** Fills a tank 1 m square to a depth of 0.6 m, from a column that is half as wide. */
    private Group pour(int dimensions, float viscosity) {
        Fluid fluid = new Fluid();
        fluid.viscosity = viscosity;
        Group water = group(
                fluid,
                new Radius(SPACING / 2),
                new Gravity(),
                new Collider(new Solid.Box(1, 10, 0.5f))
                        .at(0.5f, 5, 0.25f)
                        .hollow()
                        .restitution(0));
        for (int i = 0; i < (dimensions == 2 ? 240 : 2400); i++) {
            Vector3f cell = new Vector3f(i % 10, (float) Math.floorDiv(i, 10) % 24, (float) Math.floorDiv(i, 240));
            water.spawn(
                    cell.add(0.5f + 0.02f * (float) Math.sin(i), 0.5f, 0.5f + 0.02f * (float) Math.cos(i))
                            .mul(SPACING),
                    new Vector3f());
        }
        return water;
    }

    @ParameterizedTest
    @ValueSource(ints = {2, 3})
    void stillWaterKeepsItsVolumeAndLiesLevel(int dimensions) {
        open(dimensions);
        Group water = pour(dimensions, 0.03f);
        sim.run(8);
        // The centre of mass of a level body of water is at half its depth.
        assertThat(2
                        * positions(water).stream()
                                .mapToDouble(place -> place.y)
                                .average()
                                .orElseThrow())
                .isCloseTo(0.6, withinPercentage(3));
        for (int fifth = 0; fifth < 5; fifth++) {
            int strip = fifth;
            double top = positions(water).stream()
                    .filter(place -> (int) (5 * place.x) == strip)
                    .mapToDouble(place -> place.y)
                    .max()
                    .orElseThrow();
            assertThat(top + SPACING / 2).isCloseTo(0.6, within(0.8 * SPACING));
        }
    }

    @Test
    void cupsInTheirOwnFramesFillAsOneAloneDoes() {
        List<Double> depths = Stream.of(1, 8)
                .map(cups -> {
                    open(2);
                    IntStream.range(0, cups).forEach(cup -> pour(2, 0.03f).add(new Frame()));
                    sim.run(0.5);
                    return positions(sim.groups().get(cups - 1)).stream()
                            .mapToDouble(place -> place.y)
                            .average()
                            .orElseThrow();
                })
                .toList();
        assertThat(depths.get(1)).isCloseTo(depths.get(0), withinPercentage(2));
    }

    @Test
    void shearDecaysAtTheRateThatViscositySays() {
        open(2);
        Fluid fluid = new Fluid();
        fluid.viscosity = 0.02f;
        Group water = group(fluid, new Radius(SPACING / 2));
        float across = SPACING * 1.08f;
        for (int line = 0; line < 64; line++) {
            for (int column = 0; column < 60; column++) {
                float y = line * across * (float) Math.sqrt(0.75);
                water.spawn(
                        new Vector3f((column + line % 2 / 2f) * across, y, 0),
                        new Vector3f(0.01f * (float) Math.cos(2 * Math.PI * y), 0, 0));
            }
        }
        int middle = 32 * 60 + 30;
        float before = velocity(water, middle).x;
        sim.run(1);
        assertThat(-Math.log(velocity(water, middle).x / before))
                .isCloseTo(0.02 * 4 * Math.PI * Math.PI, withinPercentage(15));
    }

    @Test
    void waterAtOnePointSpreadsWithoutBursting() {
        open(2);
        Group water = group(new Fluid(), new Radius(SPACING / 2));
        water.spawn(2000, p -> {});
        sim.run(0.5);
        assertThat(positions(water)).allMatch(place -> place.length() < 25).anyMatch(place -> place.length() > 0.5);
    }
}
